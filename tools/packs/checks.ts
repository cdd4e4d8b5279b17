import type { Manifest } from "../lib/manifest.ts";
import { type Data, isData } from "./documents.ts";
import type { Problems } from "./problems.ts";
import type { Resolved } from "./resolve.ts";

/** The lists in a style's ruleset blocks that name other items by key, and the subtype that each must name. */
const STYLE_LISTS = { weapons: "weapon", maneuvers: "maneuver" };

/** Notes each document of a subtype that system.json does not declare. */
export function checkSubtypes(all: Resolved[], manifest: Manifest, problems: Problems): void {
  for (const { document, documentName, where } of all) {
    if (Object.hasOwn(manifest.documentTypes?.[documentName] ?? {}, document.type)) continue;
    problems.add(where, `system.json declares no ${documentName} subtype "${document.type}"`);
  }
}

/** Notes each document that would overwrite another, as two items of one key on an actor would. */
export function checkIds(all: Resolved[], problems: Problems): void {
  const seen = new Map<string, string>();
  for (const { document, where } of all) {
    const first = seen.get(document._key);
    if (first) problems.add(where, `duplicate id, first used in ${first}`);
    else seen.set(document._key, where);
  }
}

function keysNamedBy(style: Data): { path: string; key: unknown; type: string }[] {
  return Object.entries(style).flatMap(([ruleset, block]) =>
    Object.entries(STYLE_LISTS).flatMap(([list, type]) => {
      const rows = isData(block) ? block[list] : undefined;
      if (!Array.isArray(rows)) return [];
      return rows.map((row: unknown, index) => {
        return { path: `system.${ruleset}.${list}[${index}].key`, key: isData(row) ? row.key : undefined, type };
      });
    }),
  );
}

/** Notes each weapon or maneuver that a style names and no pack holds. */
export function checkStyles(all: Resolved[], problems: Problems): void {
  const items = all.filter(({ documentName }) => documentName === "Item");
  for (const { document: style, where } of items.filter(({ document }) => document.type === "style")) {
    for (const { path, key, type } of keysNamedBy(style.system)) {
      if (items.some(({ document }) => document.type === type && document.system.key === key)) continue;
      problems.add(where, `${path} is ${JSON.stringify(key)}, and no pack has a ${type} with that key`);
    }
  }
}
