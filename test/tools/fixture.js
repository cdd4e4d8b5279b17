import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { remove, writeFiles } from "../../tools/lib/files.ts";

/** A folder that lasts for one test. Contents that are not text are written as YAML or JSON, by the file's name. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "randori test "));
  onTestFinished(() => remove(folder));
  for (const [path, contents] of Object.entries(files)) {
    const write = path.endsWith(".yaml") ? stringify : JSON.stringify;
    writeFiles(folder, { [path]: typeof contents === "string" ? contents : write(contents) });
  }
  return folder;
}

const pack = (name, type) => ({ name, label: `The ${name}`, type, path: `dist/packs/${name}` });

export const manifest = {
  id: "randori",
  version: "1.2.3",
  compatibility: { minimum: "13.347" },
  documentTypes: { Actor: { d100: {} }, Item: { weapon: {}, style: {}, maneuver: {} } },
  packs: [pack("gear", "Item"), pack("fighters", "Actor"), pack("manual", "JournalEntry")],
};

export const staff = { key: "staff", name: "Staff", type: "weapon", icon: "bo" };
export const mei = { key: "mei", name: "Mei", type: "d100", icon: "high-kick" };

/** A small system's sources. */
export const systemWith = (files) => folderWith({ "system.json": manifest, ...files });
