import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { COLLECTIONS, EMBEDDED } from "../data/world.js";

async function readManifest(folder) {
  const file = join(folder, "system.json");
  if (!existsSync(file)) throw new Error(`${folder} is not a system folder: it has no system.json.`);
  let manifest;
  try {
    manifest = JSON.parse(await readFile(file, "utf8"));
  } catch (error) {
    throw new Error(`${file} cannot be read as JSON: ${error.message}`, { cause: error });
  }
  if (!manifest?.id) throw new Error(`${file} has no id.`);
  const styles = (manifest.styles ?? []).map((style) => (typeof style === "string" ? { src: style } : style));
  return { esmodules: [], languages: [], packs: [], documentTypes: {}, ...manifest, styles };
}

/** Opening a LevelDB rewrites it, so this reads a copy. */
async function readRecords(folder) {
  const copy = await mkdtemp(join(tmpdir(), "practice-table-"));
  const database = await cp(folder, copy, { recursive: true }).then(
    () => new ClassicLevel(copy, { valueEncoding: "json", createIfMissing: false }),
  );
  try {
    return new Map(await database.iterator().all());
  } catch (error) {
    throw new Error(`${folder} is not a compiled pack: ${error.message}`, { cause: error });
  } finally {
    await database.close();
    await rm(copy, { recursive: true, force: true });
  }
}

/** A compiled parent holds only its children's ids. */
function assemble(records, type, kinds, ids) {
  const source = records.get(`!${kinds}!${ids}`);
  if (!source) throw new Error(`A pack lacks the record !${kinds}!${ids}.`);
  for (const child of EMBEDDED[type] ?? []) {
    const name = COLLECTIONS[child];
    source[name] = (source[name] ?? []).map((id) => assemble(records, child, `${kinds}.${name}`, `${ids}.${id}`));
  }
  return source;
}

async function readPack(folder, { type, path }) {
  const records = await readRecords(join(folder, path));
  const prefix = `!${COLLECTIONS[type]}!`;
  const keys = [...records.keys()].filter((key) => key.startsWith(prefix));
  return keys.map((key) => assemble(records, type, COLLECTIONS[type], key.slice(prefix.length)));
}

/** Reads a built system: its manifest, and each pack's documents by pack name. */
export async function loadSystem(folder) {
  const manifest = await readManifest(folder);
  for (const pack of manifest.packs) pack.path ??= `packs/${pack.name}`;
  const { esmodules, styles, languages } = manifest;
  const paths = [...esmodules, ...[...styles, ...languages, ...manifest.packs].map(({ src, path }) => src ?? path)];
  const missing = paths.filter((path) => !existsSync(join(folder, path)));
  if (missing.length) throw new Error(`${folder} lacks ${missing.join(", ")}. Has the system been built?`);
  const packs = {};
  for (const pack of manifest.packs) packs[pack.name] = await readPack(folder, pack);
  return { manifest, packs };
}
