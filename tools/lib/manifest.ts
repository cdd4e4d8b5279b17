import { messageOf, Refusal } from "./command.ts";
import { readText } from "./files.ts";

/** A compendium pack as system.json declares it. */
export interface PackInfo {
  name: string;
  label: string;
  type: string;
  path: string;
}

/** The fields of system.json that the tools use. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  documentTypes?: Record<string, Record<string, unknown>>;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { path: string }[];
  packs?: PackInfo[];
  manifest?: string;
  download?: string;
}

/** Reads the system.json of a system folder. */
export function readManifest(root: string): Manifest {
  try {
    return JSON.parse(readText(root, "system.json")) as Manifest;
  } catch (error) {
    throw new Refusal(`Cannot read system.json: ${messageOf(error)}`);
  }
}

/** The address at which Foundry serves one of the system's files. */
export function servedPath(manifest: Manifest, path: string): string {
  return `systems/${manifest.id}/${path}`;
}
