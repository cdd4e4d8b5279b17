import { existsSync, lstatSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "../lib/command.ts";
import { remove, writeFiles } from "../lib/files.ts";
import { readManifest } from "../lib/manifest.ts";
import { refuseIfOpen } from "../packs/database.ts";
import { systemFiles } from "./package.ts";

/** The first link on the way from `folder` to `path`, either end included. */
function linkOnTheWay(folder: string, path: string): string | undefined {
  const above = path === "." ? undefined : linkOnTheWay(folder, dirname(path));
  const full = join(folder, path);
  return above ?? (lstatSync(full, { throwIfNoEntry: false })?.isSymbolicLink() ? full : undefined);
}

function holdsSystem(folder: string, id: string): boolean {
  try {
    return readManifest(folder).id === id;
  } catch {
    return false;
  }
}

/** Why the system's files may not be written to `target`, if they may not. */
function objection(target: string, id: string, paths: string[]): string | undefined {
  if (existsSync(target) && !lstatSync(target).isSymbolicLink() && !lstatSync(target).isDirectory()) {
    return `${target} is a file`;
  }
  const link = paths.map((path) => linkOnTheWay(target, path)).find(Boolean);
  if (link) return `${link} is a link to somewhere else`;
  const contents = existsSync(target) ? readdirSync(target) : [];
  if (contents.includes(".git") || contents.includes("src")) return `${target} is a checkout of the source`;
  if (contents.length > 0 && !holdsSystem(target, id)) return `${target} holds something other than this system`;
  return undefined;
}

/**
 * Copies the built system into Foundry's systems folder, and returns where it went. Of an earlier install only the
 * packs are deleted, since databases cannot be overlaid; files that the user added stay.
 */
export async function installSystem(root: string, systems: string): Promise<string> {
  const { id, packs = [] } = readManifest(root);
  const files = systemFiles(root);
  const target = join(systems, id);
  const reason = objection(target, id, Object.keys(files));
  if (reason) throw new Refusal(`Nothing was installed: ${reason}. Move it away, and try again.`);

  for (const { path } of packs) await refuseIfOpen(join(target, path));
  for (const { path } of packs) remove(join(target, path));
  writeFiles(target, files);
  return target;
}
