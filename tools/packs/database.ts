import { existsSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { codeOf, Refusal } from "../lib/command.ts";
import { remove, withTempFolder, writeFiles } from "../lib/files.ts";
import type { Pack } from "./documents.ts";

async function countRecords(folder: string): Promise<number> {
  const database = new ClassicLevel(folder, { createIfMissing: false });
  await database.open();
  try {
    return (await database.keys().all()).length;
  } finally {
    await database.close();
  }
}

/** Refuses if a running Foundry holds the pack in this folder. Any other fault is cured by replacing the pack. */
export async function refuseIfOpen(folder: string): Promise<void> {
  if (!existsSync(join(folder, "LOCK"))) return;
  try {
    await countRecords(folder);
  } catch (error) {
    if (error instanceof Error && codeOf(error.cause) === "LEVEL_LOCKED") {
      throw new Refusal(`The pack ${folder} is open in Foundry: close the world first.`);
    }
  }
}

/** Compiles a pack into a new folder, and counts the result: the compiler skips what it dislikes in silence. */
export async function compile(pack: Pack, folder: string): Promise<void> {
  const records = [...pack.folders, ...pack.documents];
  await withTempFolder(async (sources) => {
    writeFiles(sources, Object.fromEntries(records.map((record, index) => [`${index}.json`, JSON.stringify(record)])));
    await compilePack(sources, folder);
  });

  const children = pack.documents.flatMap<unknown>((each) => ("pages" in each ? each.pages : (each.items ?? [])));
  const expected = records.length + children.length;
  const compiled = await countRecords(folder);
  if (compiled !== expected) {
    throw new Refusal(`The pack ${pack.name} has ${expected} records in its sources, but ${compiled} were compiled.`);
  }
  // LevelDB's lock and diagnostics are no part of the data.
  for (const file of ["LOCK", "LOG", "LOG.old"]) remove(join(folder, file));
}
