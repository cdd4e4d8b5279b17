import { describe, expect, test } from "vitest";
import { loadContent, loadPacks } from "../../tools/packs/load.ts";
import { manifest, mei, staff, systemWith } from "./fixture.js";

// SHA-256 of "gear/staff": its first 16 bytes, each modulo 62, in the alphabet A-Z a-z 0-9.
const STAFF_ID = "Q8zt7AhrAYL80bzq";
const STAFF_UUID = `Compendium.randori.gear.Item.${STAFF_ID}`;

const load = (gear, fighters = []) =>
  loadPacks(systemWith({ "packs/gear/a.yaml": gear, "packs/fighters/b.yaml": fighters }));

describe("an entry", () => {
  test("becomes a document whose id follows from its pack and key alone", () => {
    expect(load({ ...staff, name: "Renamed", system: { reach: 2 } }).gear).toEqual([
      {
        _id: STAFF_ID,
        _key: `!items!${STAFF_ID}`,
        _stats: { coreVersion: "13.347", systemId: "randori", systemVersion: "1.2.3" },
        name: "Renamed",
        type: "weapon",
        img: "systems/randori/dist/icons/bo.svg",
        system: { key: "staff", reach: 2 },
      },
    ]);
  });

  test("may be in a subfolder, come from a Windows editor, and merge another", () => {
    const yaml = "\uFEFF- &a { key: a, name: A, type: weapon, icon: bo }\r\n- { <<: *a, key: b }\r\n";
    const { gear } = loadPacks(systemWith({ "packs/gear/long/arms.yaml": yaml }));
    expect(gear.map(({ name, system }) => [name, system.key])).toEqual([
      ["A", "a"],
      ["A", "b"],
    ]);
  });

  test("shares a folder with the entries that name it", () => {
    const gear = [
      { ...staff, folder: "Poles" },
      { ...staff, key: "spear", folder: "Poles" },
    ];
    const [{ folders, documents }] = loadContent(systemWith({ "packs/gear/a.yaml": gear })).packs;
    expect(folders).toMatchObject([{ name: "Poles", type: "Item", _key: `!folders!${folders[0]._id}` }]);
    expect(documents.map(({ folder }) => folder)).toEqual([folders[0]._id, folders[0]._id]);
  });

  test("links to another by key", () => {
    const system = { notes: ["A @Link[gear/staff] or @Link[gear/staff]{stick}."] };
    expect(load(staff, { ...mei, system }).fighters[0].system).toEqual({
      notes: [`A @UUID[${STAFF_UUID}]{Staff} or @UUID[${STAFF_UUID}]{stick}.`],
    });
  });
});

describe("an actor", () => {
  test("has a token of its own name and icon, with a bar for its owners", () => {
    const [actor] = load([], { ...mei, prototypeToken: { actorLink: true, texture: { scaleX: 2 } } }).fighters;
    expect(actor.prototypeToken).toEqual({
      name: "Mei",
      actorLink: true,
      displayBars: 40,
      texture: { src: "systems/randori/dist/icons/high-kick.svg", scaleX: 2 },
    });
  });

  test("takes items from a pack with changes, leaving the original alone", () => {
    const original = { ...staff, folder: "Poles", system: { d100: { skill: 25, damage: "1d8", tags: ["a", "b"] } } };
    const items = [
      { from: "gear/staff", system: { d100: { skill: 70, tags: ["c"] } } },
      { ...staff, key: "oar" },
    ];
    const { gear, fighters } = load(original, { ...mei, items });
    const [taken, whole] = fighters[0].items;
    expect(taken.system).toEqual({ key: "staff", d100: { skill: 70, damage: "1d8", tags: ["c"] } });
    expect(taken._key).toBe(`!actors.items!${fighters[0]._id}.${taken._id}`);
    expect(taken._stats).toMatchObject({ coreVersion: "13.347", compendiumSource: STAFF_UUID });
    expect(taken).not.toHaveProperty("folder");
    expect(whole._stats).not.toHaveProperty("compendiumSource");
    expect(gear[0].system.d100.skill).toBe(25);
  });

  test("names its active style by key, and stores that item's id", () => {
    const items = ["judo", "sumo"].map((key) => ({ key, name: key, type: "style", icon: "bo" }));
    const [actor] = load([], { ...mei, items, system: { activeStyle: "sumo" } }).fighters;
    expect(actor.system.activeStyle).toBe(actor.items[1]._id);
  });

  test.each(["sumo", "staff"])("is refused an active style of %s, which is no style of its own", (activeStyle) => {
    expect(() => load(staff, { ...mei, items: [{ from: "gear/staff" }], system: { activeStyle } })).toThrow(
      `entry "mei": system.activeStyle is "${activeStyle}", and it has no style with that key`,
    );
  });
});

describe("the build refuses", () => {
  const style = (system) => ({ key: "sumo", name: "Sumo", type: "style", icon: "bo", system });
  const twice = [{ from: "gear/staff" }, { from: "gear/staff" }];

  test.each([
    ["a duplicate key", [staff, staff], '"staff": duplicate key'],
    ["a key that is no slug", { ...staff, key: "a b" }, '"a b": key must be a slug'],
    ["a missing field", [staff, { name: "Oar" }], "number 2: key is missing"],
    ["an unknown field", { ...staff, sytem: {} }, '"staff": sytem is not one of the fields'],
    ["an empty file", "", "number 1: an entry must be a mapping"],
    ["a missing icon", { ...staff, icon: "no-such" }, '"staff": game-icons has no icon "no-such"'],
    ["an undeclared subtype", { ...staff, type: "spell" }, '"staff": system.json declares no Item subtype "spell"'],
    ["a broken link", { ...staff, system: { notes: "@Link[gear/oar]" } }, '"staff": broken link @Link[gear/oar]'],
    ["a second key", { ...staff, system: { key: "oar" } }, '"staff": system.key is set by the build'],
    ["an unknown weapon", style({ myworld: { weapons: [{ key: "oar" }] } }), '"sumo": system.myworld.weapons[0].key'],
    [
      "a weapon named as a maneuver",
      [staff, style({ d100: { weapons: [{ key: "staff" }], maneuvers: [{ key: "staff" }] } })],
      '"sumo": system.d100.maneuvers[0].key is "staff", and no pack has a maneuver',
    ],
  ])("%s", (_, gear, problem) => {
    expect(() => load(gear)).toThrow(`built.\n  packs/gear/a.yaml, entry ${problem}`);
  });

  test.each([
    ["an item from nowhere", [{ from: "gear/oar" }], 'item "gear/oar": from names no item'],
    ["an actor as an item", [{ from: "fighters/mei" }], 'item "fighters/mei": from names no item'],
    ["one item twice", twice, 'item "gear/staff": duplicate id'],
  ])("%s", (_, items, problem) => {
    expect(() => load(staff, { ...mei, items })).toThrow(`packs/fighters/b.yaml, entry "mei", ${problem}`);
  });

  test.each([
    ["bad YAML", { "packs/gear/a.yaml": "key: [" }, /packs\/gear\/a\.yaml: .*line 1/],
    ["a file of no pack", { "packs/gaer/a.yaml": staff }, "packs/gaer/a.yaml: not a .yaml file in the folder of"],
    ["a file that it would skip", { "packs/gear/a.yml": "key: a" }, "packs/gear/a.yml: not a .yaml file"],
    ["a missing icon in code", { "src/a.ts": 'icon("no-such");' }, 'src/a.ts: game-icons has no icon "no-such"'],
    [
      "a pack outside dist",
      { "system.json": { ...manifest, packs: [{ name: "gear", type: "Item", path: "packs/gear" }] } },
      "path must be dist/packs/gear",
    ],
  ])("%s", (_, files, problem) => {
    expect(() => loadPacks(systemWith(files))).toThrow(problem);
  });

  test("with every problem at once", () => {
    expect(() => load({ ...staff, icon: "no-such" }, { ...mei, type: "d20" })).toThrow(/"d20"[^]*"no-such"/);
  });
});
