import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installDataLayer } from "../../test/table/data/index.js";
import { messageOf } from "../lib/command.ts";
import { ROOT } from "../lib/files.ts";
import { type Data, isData } from "./documents.ts";
import type { Problems } from "./problems.ts";
import type { Resolved } from "./resolve.ts";

type DataModel = new (source: Data, options: { strict: boolean }) => { toObject(): Data };

/** The system's data models, by document name and subtype. */
export type DataModels = Record<string, Record<string, DataModel>>;

/** Loads src/data in Node, on the practice table's data layer. */
export async function loadDataModels(): Promise<DataModels> {
  installDataLayer();
  // A computed path keeps Foundry's types out of the tools' type check.
  const data = (await import(pathToFileURL(join(ROOT, "src/data/index.ts")).href)) as { dataModels: DataModels };
  return data.dataModels;
}

/** How what was written differs from what a model keeps of it. Defaults that the model adds are no difference. */
function differences(written: unknown, kept: unknown, path: string): string[] {
  if (kept === undefined) return [`${path} would be dropped`];
  if (isData(written) && isData(kept)) {
    return Object.keys(written).flatMap((name) => differences(written[name], kept[name], `${path}.${name}`));
  }
  if (Array.isArray(written) && Array.isArray(kept) && written.length === kept.length) {
    return written.flatMap((each, index) => differences(each, kept[index], `${path}[${index}]`));
  }
  // A YAML block ends in a line break, which a string field trims at no loss.
  if (written === kept || (typeof written === "string" && written.trim() === kept)) return [];
  return [`${path} would change from ${JSON.stringify(written)} to ${JSON.stringify(kept)}`];
}

function faultsOf(system: Data, Model: DataModel): string[] {
  try {
    return differences(system, new Model(structuredClone(system), { strict: true }).toObject(), "system");
  } catch (error) {
    return [messageOf(error)];
  }
}

/** Notes each document that its data model refuses, or would change or cut in silence. */
export function checkModels(all: Resolved[], models: DataModels, problems: Problems): void {
  for (const { document, documentName, where } of all) {
    const Model = models[documentName]?.[document.type];
    const faults = Model ? faultsOf(document.system, Model) : [`the subtype "${document.type}" has no data model`];
    for (const fault of faults) problems.add(where, fault);
  }
}
