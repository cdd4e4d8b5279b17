import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../lib/command.ts";
import { readText } from "../lib/files.ts";

/** Where Foundry keeps its user data unless told otherwise. */
export function usualDataFolders(platform = process.platform, env = process.env, home = homedir()): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  return [env.XDG_DATA_HOME ?? join(home, ".local/share"), home, "/local"].map((each) => join(each, "FoundryVTT"));
}

/** The systems folder of a user data folder, or of the Data folder inside one. */
function systemsIn(folder: string): string | undefined {
  const has = (...paths: string[]) => paths.every((path) => existsSync(join(folder, path)));
  if (has("Data/systems") || has("Data/worlds") || has("Data", "Config/options.json")) {
    return join(folder, "Data/systems");
  }
  return has("systems", "worlds") ? join(folder, "systems") : undefined;
}

/** A user who moves their data leaves a pointer to it in the usual folder. */
function followMove(folder: string): string {
  try {
    const { dataPath } = JSON.parse(readText(folder, "Config/options.json")) as { dataPath?: unknown };
    return typeof dataPath === "string" && dataPath !== "" ? dataPath : folder;
  } catch {
    return folder;
  }
}

/** Foundry's systems folder: in the data folder given, else in the first of the usual ones that is Foundry's. */
export function findSystemsFolder(given?: string, usual = usualDataFolders()): string {
  const candidates = given === undefined ? usual.map(followMove) : [given];
  const systems = candidates.map(systemsIn).find(Boolean);
  if (systems) return systems;
  throw new Refusal(
    `${candidates.join(" or ")} is not a Foundry data folder: it has no Data/systems.\n` +
      `Give the "User Data Path" of Foundry's configuration: npm run install:foundry -- <folder>`,
  );
}
