import { parse } from "yaml";
import { messageOf } from "../lib/command.ts";
import { listFiles, readText } from "../lib/files.ts";
import type { PackInfo } from "../lib/manifest.ts";
import { type Data, isData } from "./documents.ts";
import type { Problems } from "./problems.ts";

/** An item or an actor as its YAML gives it. */
export interface Entry {
  key: string;
  name: string;
  type: string;
  icon: string;
  system?: Data;
  folder?: string;
  prototypeToken?: Data;
  items?: unknown[];
}

/** An entry and where it was written. */
export interface Source {
  entry: Entry;
  pack: PackInfo;
  where: string;
}

const SHAPES = {
  "a slug such as side-kick": (value: unknown) => typeof value === "string" && /^[a-z\d]+(-[a-z\d]+)*$/i.test(value),
  text: (value: unknown) => typeof value === "string" && value.trim() !== "",
  "a mapping": isData,
  "a list": Array.isArray,
};

type Fields = Record<string, keyof typeof SHAPES>;

const REQUIRED: Fields = { key: "a slug such as side-kick", name: "text", type: "text", icon: "text" };
const ITEM: Fields = { ...REQUIRED, system: "a mapping", folder: "text" };
const ACTOR: Fields = { ...ITEM, prototypeToken: "a mapping", items: "a list" };

/** Names an entry in a message: by its key if it has one, else by its place in the list. */
export function labelOf(value: unknown, index: number): string {
  const name = isData(value) ? (value.key ?? value.from) : undefined;
  return typeof name === "string" ? `"${name}"` : `number ${index + 1}`;
}

/** Returns the value as an entry if it has an entry's fields and no others. */
export function checkEntry(value: unknown, documentName: string, where: string, problems: Problems): Entry | undefined {
  const fields = documentName === "Actor" ? ACTOR : ITEM;
  const faults = isData(value) ? faultsOf(value, fields) : ["an entry must be a mapping"];
  for (const fault of faults) problems.add(where, fault);
  return faults.length === 0 ? (value as Entry) : undefined;
}

function faultsOf(value: Data, fields: Fields): string[] {
  return Object.keys({ ...REQUIRED, ...value }).flatMap((name) => {
    const shape = fields[name];
    if (!shape) return `${name} is not one of the fields ${Object.keys(fields).join(", ")}`;
    if (!(name in value)) return `${name} is missing`;
    return SHAPES[shape](value[name]) ? [] : `${name} must be ${shape}`;
  });
}

function readEntries(root: string, file: string, problems: Problems): unknown[] {
  try {
    const contents: unknown = parse(readText(root, file), { merge: true, maxAliasCount: -1 });
    return Array.isArray(contents) ? contents : [contents];
  } catch (error) {
    problems.add(file, messageOf(error));
    return [];
  }
}

/** Reads every entry under packs/, by its address: "pack/key". */
export function readSources(root: string, packs: PackInfo[], problems: Problems): Map<string, Source> {
  const sources = new Map<string, Source>();
  for (const file of listFiles(root, "packs").filter((path) => !path.endsWith(".md"))) {
    const pack = packs.find(({ name }) => file.startsWith(`packs/${name}/`));
    if (!pack || !file.endsWith(".yaml")) {
      problems.add(file, "not a .yaml file in the folder of an Actor or Item pack that system.json declares");
      continue;
    }
    for (const [index, value] of readEntries(root, file, problems).entries()) {
      const where = `${file}, entry ${labelOf(value, index)}`;
      const entry = checkEntry(value, pack.type, where, problems);
      if (!entry) continue;
      const address = `${pack.name}/${entry.key}`;
      const first = sources.get(address);
      if (first) problems.add(where, `duplicate key, first used in ${first.where}`);
      else sources.set(address, { entry, pack, where });
    }
  }
  return sources;
}
