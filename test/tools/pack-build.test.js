import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, onTestFinished, test } from "vitest";
import { listFiles, readText, writeFiles } from "../../tools/lib/files.ts";
import { buildPacks } from "../../tools/packs/build.ts";
import { compile } from "../../tools/packs/database.ts";
import { installDataLayer } from "../table/data/index.js";
import { loadSystem } from "../table/server/system.js";
import { folderWith, mei, staff, systemWith } from "./fixture.js";

const { abstract, data } = installDataLayer();
const { ArrayField, NumberField, SchemaField, StringField } = data.fields;

class Model extends abstract.TypeDataModel {
  static defineSchema() {
    return {
      key: new StringField(),
      notes: new StringField(),
      reach: new StringField({ choices: ["short", "long"], initial: "short" }),
      uses: new ArrayField(new SchemaField({ skill: new NumberField({ integer: true, min: 0 }) })),
    };
  }
}
const models = { Actor: { d100: Model }, Item: { weapon: Model } };

test("the compiled packs hold every entry, with the icons and images that they use", async () => {
  const root = systemWith({
    "packs/gear/a.yaml": { ...staff, folder: "Poles", system: { notes: "A block of text.\n" } },
    "packs/fighters/a.yaml": { ...mei, items: [{ from: "gear/staff" }] },
    "README.md": "## Manual\n\n| Page |\n|-|\n| [Playing](docs/playing.md) |",
    "docs/playing.md": "# Playing\n\n![A card](images/card.png)",
    "docs/images/card.png": "picture",
    "src/a.ts": '// Not icon("punch").\nconst img = icon("fist");',
    "dist/icons/stale.svg": "",
  });
  expect(Object.fromEntries(await buildPacks(root, models))).toEqual({ gear: 1, fighters: 1, manual: 1 });
  expect((await loadSystem(root)).packs).toMatchObject({
    gear: [{ name: "Staff" }],
    fighters: [{ name: "Mei", items: [{ name: "Staff" }] }],
    manual: [{ pages: [{ name: "Playing" }] }],
  });
  expect(listFiles(root, "dist/icons")).toEqual(["bo", "fist", "high-kick"].map((name) => `dist/icons/${name}.svg`));
  expect(readText(root, "dist/icons/bo.svg")).toMatch(/^<svg [^>]*width="512" height="512".*#26221e.*#f4ecd8.*<path/);
  expect(readText(root, "dist/images/card.png")).toBe("picture");
});

test.each([
  ["refuses", { reach: "far" }, /reach/],
  ["would drop", { uses: [{ skil: 5 }] }, /skil\b/],
  ["would clamp", { uses: [{ skill: -5 }] }, /system\.uses\[0\]\.skill would change from -5 to 0/],
  ["would cast", { notes: 7 }, /system\.notes would change from 7 to "7"/],
])("an actor's item that its model %s is refused", async (_, system, problem) => {
  const root = systemWith({ "packs/fighters/a.yaml": { ...mei, items: [{ ...staff, system }] } });
  const { message } = await buildPacks(root, models).catch((error) => error);
  expect(message).toContain('packs/fighters/a.yaml, entry "mei", item "staff": ');
  expect(message).toMatch(problem);
});

test("a record that the compiler skips is noticed", async () => {
  const pack = { name: "gear", folders: [], documents: [{ _id: "a", _key: "!items!a" }, { _id: "b" }] };
  await expect(compile(pack, folderWith())).rejects.toThrow("2 records in its sources, but 1 were compiled");
});

test("a rebuild replaces a pack, unless Foundry has it open", async () => {
  const root = systemWith({ "packs/gear/a.yaml": staff });
  await buildPacks(root, models);
  writeFiles(root, { "packs/gear/a.yaml": JSON.stringify({ ...staff, key: "oar", name: "Oar" }) });
  const names = async () => (await loadSystem(root)).packs.gear.map(({ name }) => name);

  const open = new ClassicLevel(join(root, "dist/packs/gear"));
  onTestFinished(() => open.close());
  await open.open();
  await expect(buildPacks(root, models)).rejects.toThrow("close the world first");
  await open.close();
  expect(await names()).toEqual(["Staff"]);

  await buildPacks(root, models);
  expect(await names()).toEqual(["Oar"]);
});
