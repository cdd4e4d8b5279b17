import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/lib/files.ts";

// The files are imaginary, so no TypeScript project holds them.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: [tseslint.configs.disableTypeChecked] });

async function rulesBrokenBy(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

test.each([
  ["randori.ts", 'import "./sheets/a.ts";'],
  ["sheets/parts/a.ts", 'import "../../documents/a.ts"; import "../../rules/d100/a.ts"; import "../b.ts";'],
  ["documents/a.ts", 'import "../requests/a.ts"; import "../data/a.ts"; import "../platform/a.ts";'],
  ["data/a.ts", 'import type { A } from "../documents/a.ts"; export type B = A;'],
  ["statblock/a.ts", 'import "../rules/d100/a.ts";'],
  ["rules/d100/a.ts", 'import "../exchange/a.ts"; export const a: Partial<Map<1, 2>>[] = [Math.min(1), new Set()];'],
])("%s may say %s", async (file, code) => {
  expect(await rulesBrokenBy(file, code)).toEqual([]);
});

test.each([
  ["documents/a.ts", 'import "../sheets/a.ts";', "randori/layers"],
  ["data/a.ts", 'export * from "../documents/a.ts";', "randori/layers"],
  ["platform/a.ts", 'await import("../rules/a.ts");', "randori/layers"],
  ["rules/d100/a.ts", 'import "../../platform/a.ts";', "randori/layers"],
  ["statblock/a.ts", 'export { a } from "../platform/a.ts";', "randori/layers"],
  ["rules/exchange/a.ts", 'export type { A } from "../d100/a.ts";', "randori/layers"],
  ["unplaced/a.ts", 'import "../rules/a.ts";', "randori/layers"],
  ["rules/a.ts", "export const a = game.user;", "no-undef"],
  ["statblock/a.ts", "export const a = document.title;", "no-undef"],
  ["rules/a.ts", "export const a = globalThis.foundry;", "no-restricted-globals"],
  ["sheets/a.ts", "export const a: any = 1;", "@typescript-eslint/no-explicit-any"],
])("%s may not say %s", async (file, code, rule) => {
  expect(await rulesBrokenBy(file, code)).toEqual([rule]);
});
