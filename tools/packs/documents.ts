import { createHash } from "node:crypto";
import type { Manifest, PackInfo } from "../lib/manifest.ts";

/** Plain data, as YAML and JSON give it. */
export type Data = Record<string, unknown>;

/** What every record in a pack has. `_key` is its place in the database. */
export interface PackRecord {
  _id: string;
  _key: string;
  _stats: Data;
  name: string;
}

/** An item or an actor, ready to compile. */
export interface GameDocument extends PackRecord {
  type: string;
  img: string;
  system: Data;
  folder?: string;
  prototypeToken?: Data;
  items?: GameDocument[];
}

/** A journal entry, ready to compile. */
export interface JournalDocument extends PackRecord {
  pages: (PackRecord & Data)[];
}

/** A pack's declaration with its contents. */
export interface Pack extends PackInfo {
  documents: (GameDocument | JournalDocument)[];
  folders: (PackRecord & Data)[];
}

/** Whether a value is a mapping, and not a list or a scalar. */
export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lays `overrides` over `base`. Mappings merge; lists and scalars are replaced. */
export function merge(base: Data, overrides: Data): Data {
  const merged = { ...base };
  for (const [name, value] of Object.entries(overrides)) {
    const old = merged[name];
    merged[name] = isData(old) && isData(value) ? merge(old, value) : value;
  }
  return merged;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** The id for an address such as "weapons/staff". Worlds and macros store these ids, so this must never change. */
export function idOf(address: string): string {
  const bytes = createHash("sha256").update(address).digest().subarray(0, 16);
  return Array.from(bytes, (byte) => ID_CHARACTERS.charAt(byte % ID_CHARACTERS.length)).join("");
}

/** The UUID of the entry with this key. */
export function uuidOf(manifest: Manifest, pack: PackInfo, key: string): string {
  return `Compendium.${manifest.id}.${pack.name}.${pack.type}.${idOf(`${pack.name}/${key}`)}`;
}

/** The identity of a record in a collection such as "items", or under a parent in one such as "actors.items". */
export function identify(manifest: Manifest, collection: string, address: string, parentId?: string) {
  const _id = idOf(address);
  return {
    _id,
    _key: `!${collection}!${parentId ? `${parentId}.` : ""}${_id}`,
    // Foundry refuses a record stamped newer than itself.
    _stats: { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version },
  };
}
