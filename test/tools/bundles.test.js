import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { buildCode, buildRules } from "../../tools/lib/build.ts";
import { listFiles, readText, ROOT } from "../../tools/lib/files.ts";
import { importRules } from "../../tools/shipping/try-out.ts";
import { folderWith } from "./fixture.js";

test("the system is one minified file with its class names and a source map", async () => {
  const root = folderWith({
    "package.json": { type: "module" },
    "dist/packs/kept": "",
    "src/other.ts": "/** A comment. */ export class Sheet {}",
    "src/late.ts": "export const late = 1;",
    "src/randori.ts": `import { Sheet as Other } from "./other.ts";
      class Sheet extends Other {}
      const aLongLocalName = [Sheet, Other];
      export const names = aLongLocalName.map((each) => each.name);
      export const late = () => import("./late.ts");`,
  });
  await buildCode(root);
  expect(listFiles(root, "dist")).toEqual(["dist/packs/kept", "dist/randori.js", "dist/randori.js.map"]);
  const [code, ...rest] = readText(root, "dist/randori.js").trim().split("\n");
  expect(rest).toEqual(["//# sourceMappingURL=randori.js.map"]);
  expect(code).not.toMatch(/aLongLocalName|comment/);
  expect((await import(pathToFileURL(join(root, "dist/randori.js")).href)).names).toEqual(["Sheet", "Sheet"]);
});

test("randori/rules runs in Node and has types, though its sources import .ts files", async () => {
  const root = folderWith({
    "src/rules.ts": 'export * as d100 from "./rules/d100.ts";',
    "src/rules/d100.ts":
      'export const grade = (roll: number, chance: number) => (roll <= chance / 20 ? "critical" : "");',
  });
  for (const file of ["package.json", "tsconfig.json", "tsconfig.rules.json"])
    cpSync(join(ROOT, file), join(root, file));
  await buildRules(root);
  const project = folderWith();
  for (const path of ["package.json", "dist"]) {
    cpSync(join(root, path), join(project, "node_modules/randori", path), { recursive: true });
  }
  expect(() => importRules(project)).not.toThrow();
});
