import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** The project's root, which is also the system folder. */
export const ROOT = resolve(import.meta.dirname, "../..");

/** The contents of files, by their paths from a common folder. */
export type Files = Record<string, Uint8Array | string>;

/** The files at or under `path`, sorted, as paths from `root` with forward slashes. Hidden files are left out. */
export function listFiles(root: string, path: string): string[] {
  const full = join(root, path);
  if (!existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  const names = readdirSync(full).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => listFiles(root, `${path}/${name}`));
}

/** Reads a text file, without the byte-order mark that some Windows editors add. */
export function readText(root: string, path: string): string {
  return new TextDecoder().decode(readFileSync(join(root, path)));
}

/** Writes files under `root`, making the folders that they need. */
export function writeFiles(root: string, files: Files): void {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
}

/** Removes a file or a folder, if it is there. */
export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

/** Lends `use` an empty folder outside the checkout, and removes it afterwards. */
export async function withTempFolder<T>(use: (folder: string) => Promise<T> | T): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "randori-"));
  try {
    return await use(folder);
  } finally {
    remove(folder);
  }
}
