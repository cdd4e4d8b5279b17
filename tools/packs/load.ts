import { ROOT } from "../lib/files.ts";
import { type Manifest, type PackInfo, readManifest } from "../lib/manifest.ts";
import { checkIds, checkStyles, checkSubtypes } from "./checks.ts";
import { type GameDocument, identify, type Pack, uuidOf } from "./documents.ts";
import { iconExists, iconsInCode } from "./icons.ts";
import { Manual } from "./manual.ts";
import { checkModels, type DataModels } from "./models.ts";
import { Problems } from "./problems.ts";
import { folderAddress, type LinkTarget, Resolver } from "./resolve.ts";
import { readSources, type Source } from "./sources.ts";

/** Everything that the pack build writes. */
export interface Content {
  packs: Pack[];
  icons: Set<string>;
  /** The source of each of the manual's images, by its path in the built system. */
  images: Map<string, string>;
}

const isManual = ({ name, type }: PackInfo) => name === "manual" && type === "JournalEntry";
const hasSources = ({ type }: PackInfo) => type === "Actor" || type === "Item";

function checkDeclarations(packs: PackInfo[], problems: Problems): void {
  for (const pack of packs) {
    const where = `system.json, pack "${pack.name}"`;
    if (pack.path !== `dist/packs/${pack.name}`) problems.add(where, `path must be dist/packs/${pack.name}`);
    if (!hasSources(pack) && !isManual(pack)) problems.add(where, "only Actor and Item packs and the manual are built");
  }
}

function foldersOf(manifest: Manifest, pack: PackInfo, sources: Source[]): Pack["folders"] {
  const names = new Set(sources.flatMap(({ entry }) => entry.folder ?? []));
  return [...names].map((name) => ({
    ...identify(manifest, "folders", folderAddress(pack.name, name)),
    name,
    type: pack.type,
    sorting: "a",
  }));
}

/** Reads and checks the sources under `root`, against the data models if given, and refuses with every problem. */
export function loadContent(root: string, models?: DataModels): Content {
  const problems = new Problems();
  const manifest = readManifest(root);
  const declared = manifest.packs ?? [];
  checkDeclarations(declared, problems);

  const sources = readSources(root, declared.filter(hasSources), problems);
  const manualPack = declared.find(isManual);
  const manual = manualPack && new Manual(root, manifest, manualPack, problems);

  const targets = new Map<string, LinkTarget>(manual?.pages.map((page) => [page.address, page]));
  for (const [address, { entry, pack }] of sources) {
    targets.set(address, { uuid: uuidOf(manifest, pack, entry.key), name: entry.name });
  }

  const resolver = new Resolver(manifest, sources, targets, problems);
  const packs = declared.map((pack): Pack => {
    const own = [...sources.values()].filter((source) => source.pack === pack);
    const documents = manual && isManual(pack) ? manual.documents() : own.map((source) => resolver.resolve(source));
    return { ...pack, documents, folders: foldersOf(manifest, pack, own) };
  });

  const { resolved } = resolver;
  checkSubtypes(resolved, manifest, problems);
  checkIds(resolved, problems);
  checkStyles(resolved, problems);
  if (models) checkModels(resolved, models, problems);
  const icons = [...resolved.map(({ icon, where }) => ({ name: icon, where })), ...iconsInCode(root)];
  for (const { name, where } of icons) {
    if (!iconExists(name)) problems.add(where, `game-icons has no icon "${name}"`);
  }

  problems.refuseIfAny();
  return { packs, icons: new Set(icons.map(({ name }) => name)), images: manual?.images ?? new Map<string, string>() };
}

/** The shipped items and actors as plain documents, by pack name, without compiling. Defaults are not filled in. */
export function loadPacks(root = ROOT): Record<string, GameDocument[]> {
  const packs = loadContent(root).packs.filter(hasSources);
  return Object.fromEntries(packs.map(({ name, documents }) => [name, documents.filter((each) => "system" in each)]));
}
