import { type Manifest, servedPath } from "../lib/manifest.ts";
import { type Data, type GameDocument, identify, idOf, isData, merge, uuidOf } from "./documents.ts";
import { iconPath } from "./icons.ts";
import type { Problems } from "./problems.ts";
import { checkEntry, type Entry, labelOf, type Source } from "./sources.ts";

/** Foundry's TOKEN_DISPLAY_MODES.OWNER. Its own default shows a token's bars to nobody. */
const SHOWN_TO_OWNERS = 40;

/** A document with what the checks need to know about it. */
export interface Resolved {
  document: GameDocument;
  documentName: string;
  icon: string;
  where: string;
}

/** What an `@Link[pack/key]` can point at. */
export interface LinkTarget {
  uuid: string;
  name: string;
}

/** The address of a pack's folder. A key has no colon, so this is never an entry's address. */
export function folderAddress(pack: string, name: string): string {
  return `${pack}/folder:${name}`;
}

/** Turns entries into documents: ids, images, links, and the items that an actor takes from other packs. */
export class Resolver {
  /** Every document made so far, actors' items included. */
  readonly resolved: Resolved[] = [];

  constructor(
    private readonly manifest: Manifest,
    private readonly sources: Map<string, Source>,
    private readonly targets: Map<string, LinkTarget>,
    private readonly problems: Problems,
  ) {}

  /** The document for one entry of a pack. */
  resolve({ entry, pack, where }: Source): GameDocument {
    const address = `${pack.name}/${entry.key}`;
    const identity = identify(this.manifest, pack.type === "Actor" ? "actors" : "items", address);
    const document = this.#document(entry, pack.type, identity, where);
    if (entry.folder) document.folder = idOf(folderAddress(pack.name, entry.folder));
    if (pack.type === "Actor") {
      const token = { name: entry.name, texture: { src: document.img }, displayBars: SHOWN_TO_OWNERS };
      document.prototypeToken = merge(token, entry.prototypeToken ?? {});
      document.items = (entry.items ?? []).flatMap(
        (item, index) => this.#ownedItem(item, address, `${where}, item ${labelOf(item, index)}`) ?? [],
      );
      this.#nameActiveStyle(document, where);
    }
    return document;
  }

  /** An actor stores its style's id, which an entry cannot know, so the entry gives the key. */
  #nameActiveStyle({ system, items = [] }: GameDocument, where: string): void {
    const key = system.activeStyle;
    if (key === undefined || key === "") return;
    const style = items.find((item) => item.type === "style" && item.system.key === key);
    if (style) system.activeStyle = style._id;
    else this.problems.add(where, `system.activeStyle is ${JSON.stringify(key)}, and it has no style with that key`);
  }

  #ownedItem(value: unknown, owner: string, where: string): GameDocument | undefined {
    let original: Source | undefined;
    if (isData(value) && "from" in value) {
      const { from, ...overrides } = value;
      original = this.sources.get(String(from));
      if (original?.pack.type !== "Item") {
        this.problems.add(where, `from names no item: ${JSON.stringify(from)}`);
        return undefined;
      }
      value = merge({ ...original.entry }, overrides);
    }
    const entry = checkEntry(value, "Item", where, this.problems);
    if (!entry) return undefined;
    const identity = identify(this.manifest, "actors.items", `${owner}/${entry.key}`, idOf(owner));
    const item = this.#document(entry, "Item", identity, where);
    if (original) item._stats.compendiumSource = uuidOf(this.manifest, original.pack, original.entry.key);
    return item;
  }

  #document(entry: Entry, documentName: string, identity: ReturnType<typeof identify>, where: string): GameDocument {
    const { key, name, type, icon } = entry;
    const system = this.#withLinks(entry.system ?? {}, where) as Data;
    if (documentName === "Item") {
      if ("key" in system) this.problems.add(where, "system.key is set by the build, from the entry's key");
      system.key = key;
    }
    const document = { ...identity, name, type, img: servedPath(this.manifest, iconPath(icon)), system };
    this.resolved.push({ document, documentName, icon, where });
    return document;
  }

  /** A deep copy in which each `@Link[pack/key]`, with or without a `{label}`, is a Foundry link. */
  #withLinks(value: unknown, where: string): unknown {
    if (Array.isArray(value)) return value.map((each) => this.#withLinks(each, where));
    if (isData(value)) {
      return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, this.#withLinks(each, where)]));
    }
    if (typeof value !== "string") return value;
    return value.replace(/@Link\[([^\]]*)\]?(?:\{([^}]+)\})?/g, (link, address: string, label?: string) => {
      const target = this.targets.get(address);
      if (target) return `@UUID[${target.uuid}]{${label ?? target.name}}`;
      this.problems.add(where, `broken link ${link}`);
      return link;
    });
  }
}
