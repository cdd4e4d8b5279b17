import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { remove, withTempFolder, writeFiles } from "../lib/files.ts";
import { compile, refuseIfOpen } from "./database.ts";
import { iconPath, iconSvg } from "./icons.ts";
import { loadContent } from "./load.ts";
import type { DataModels } from "./models.ts";

/** Builds the packs with their icons and images, and returns each pack's number of entries. */
export async function buildPacks(root: string, models: DataModels): Promise<Map<string, number>> {
  const { packs, icons, images } = loadContent(root, models);
  // Built aside, so that a failure leaves the last good build in place.
  await withTempFolder(async (stage) => {
    for (const pack of packs) await compile(pack, join(stage, pack.path));
    for (const name of icons) writeFiles(stage, { [iconPath(name)]: iconSvg(name) });
    for (const [built, source] of images) writeFiles(stage, { [built]: readFileSync(join(root, source)) });

    for (const pack of packs) await refuseIfOpen(join(root, pack.path));
    for (const folder of ["packs", "icons", "images"]) remove(join(root, "dist", folder));
    cpSync(stage, root, { recursive: true });
  });
  return new Map(packs.map(({ name, documents }) => [name, documents.length]));
}
