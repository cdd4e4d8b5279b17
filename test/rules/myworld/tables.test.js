import { describe, expect, it } from "vitest";
import { maximum, writeFormula } from "../../../src/rules/exchange/formula.ts";
import { armorClass, numberToHit } from "../../../src/rules/myworld/index.ts";
import { diceFor, styleReadings } from "../../../src/rules/myworld/style.ts";
import { ITEM_SAVES } from "../../../src/rules/myworld/tables.ts";
import { words } from "../mat.js";
import { fighter, gear } from "./yard.js";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

describe("numberToHit", () => {
  it("is THAC0 less AC, with 20 repeated for 21 to 25", () => {
    expect(range(-7, 1).map((ac) => numberToHit(20, ac))).toEqual([22, 21, 20, 20, 20, 20, 20, 20, 19]);
    expect(numberToHit(4, 10)).toBe(-6);
  });
});

describe("armorClass", () => {
  // Powers of two, so that a total shows exactly which parts went into it.
  const names = "armor armorPlus shield shieldPlus hide natural dexOrClass style wornMagic otherMagic".split(" ");
  const parts = { ...Object.fromEntries(names.map((name, index) => [name, 2 ** index])), thac0: 18, toHit: 3 };

  it.each([
    ["standard", 10 - 1023, []],
    ["touch", 10 - 1023 + 1 + 16, ["armor", "hide"]],
    ["token", 10, names],
    ["weapon", 18 - 11 - 3 - 64 - 128 - 512, [...names.slice(0, 6), "wornMagic"]],
  ])("for %s counts the source's parts", (rollClass, total, setAside) => {
    expect(armorClass(rollClass, parts)).toMatchObject({ total, setAside });
  });

  it("takes missing parts as 0, and names a roll class that it does not know", () => {
    expect([armorClass("standard").total, armorClass("weapon", { thac0: 20 }).total]).toEqual([10, 9]);
    expect(() => armorClass("grapple")).toThrow(/"grapple" is not one of the roll classes/);
  });
});

describe("class and level", () => {
  const fighters = [2, [20, 18, 16, 14, 12, 10, 8, 6, 4], [14, 13, 11, 10, 8, 7, 5, 4, 3]];
  const thieves = [4, [21, 19, 16, 14, 12, 10], [13, 12, 11, 10, 9, 8]];

  it.each([
    ["fighter", ...fighters],
    ["kensai", ...fighters],
    ["cleric", 3, [20, 18, 16, 14, 12, 10, 9], [10, 9, 7, 6, 5, 4, 2]],
    ["magicUser", 5, [21, 19, 16, 13, 11], [14, 13, 11, 10, 8]],
    ["thief", ...thieves],
    ["monk", ...thieves],
  ])("give a %s THAC0 and a save in bands of %i", (characterClass, span, thac0s, saves) => {
    const all = [...range(1, span * saves.length), 99].map((level) => fighter("Ann", { characterClass, level }));
    const spread = (bands) => [...bands.flatMap((band) => Array(span).fill(band)), bands.at(-1)];
    expect(all.map(({ thac0 }) => thac0)).toEqual(spread(thac0s));
    expect(all.map(({ save }) => save)).toEqual(spread(saves));
  });

  it("cover level 0, and give way to typed figures", () => {
    expect(fighter("Ann", { level: 0 })).toMatchObject({ thac0: 21, save: 16 });
    expect(fighter("Ann", { typedThac0: 0, typedSave: 7 })).toMatchObject({ thac0: 0, save: 7 });
  });
});

describe("AC", () => {
  const from = (characterClass, level, dex) =>
    10 - fighter("Ann", { characterClass, level, abilities: { dex } }).ac.dexOrClass;

  it("follows DEX", () => {
    expect(range(3, 18).map((dex) => from("thief", 1, dex))).toEqual([
      14,
      13,
      12,
      11,
      ...Array(8).fill(10),
      9,
      8,
      7,
      6,
    ]);
  });

  it("follows a monk's level, whatever the DEX", () => {
    const table = [10, 9, 8, 7, 7, 6, 5, 4, 3, 3, 2, 1, 0, -1, -1, -2, -3];
    expect(range(1, 17).map((level) => from("monk", level, 18))).toEqual(table);
  });

  it("is 23 less a kensai's DEX, at worst 10, and one better for every three levels", () => {
    expect([from("kensai", 2, 5), from("kensai", 2, 16), from("kensai", 3, 16), from("kensai", 9, 18)]).toEqual([
      10, 7, 6, 2,
    ]);
  });

  it("follows the shipped armor, of which only the best that is worn counts", () => {
    const keys = [
      "leather-armor",
      "studded-leather",
      "scale-mail",
      "chain-mail",
      "banded-mail",
      "plate-mail",
      "full-plate",
    ];
    expect(keys.map((key) => fighter("Ann", { items: [gear(key)] }).ac.armor)).toEqual([2, 3, 4, 5, 6, 7, 9]);
    const stowed = { from: "myworld-gear/full-plate", system: { equipped: false } };
    expect(fighter("Ann", { items: [gear("leather-armor"), gear("chain-mail"), stowed] }).ac.armor).toBe(5);
  });
});

describe("STR", () => {
  it.each([
    [3, [0], -3, -1],
    [4, [0], -2, -1],
    [5, [0], -2, -1],
    [6, [0], -1, 0],
    [7, [0], -1, 0],
    [8, [0], 0, 0],
    [15, [0], 0, 0],
    [16, [0], 0, 1],
    [17, [0, 100], 1, 1],
    [18, [0], 1, 2],
    [18, [1, 50], 1, 3],
    [18, [51, 75], 2, 3],
    [18, [76, 90], 2, 4],
    [18, [91, 99], 2, 5],
    [18, [100], 3, 6],
  ])("%i/%j is %i to hit and %i to damage, but nothing to a monk", (str, percentiles, toHit, damage) => {
    for (const exceptionalStr of percentiles) {
      const abilities = { str, exceptionalStr };
      expect(fighter("Ann", { abilities }).strength).toEqual({ toHit, damage });
      expect(fighter("Ann", { abilities, characterClass: "monk" }).strength).toEqual({ toHit: 0, damage: 0 });
    }
  });
});

it("each material has its save against crushing blow", () => {
  const soft = { bone: 16, ceramic: 18, glass: 20, stone: 17, leather: 4, cloth: 6 };
  expect(ITEM_SAVES).toEqual({ hardMetal: 6, softMetal: 14, thickWood: 10, thinWood: 13, ...soft });
});

describe("a style", () => {
  const readings = (style) => styleReadings(fighter("Ann", { style }).style).map(({ value }) => words(value));

  it("turns a damage total into dice with that maximum", () => {
    expect(
      range(2, 18)
        .map((total) => writeFormula(diceFor(total)))
        .join(" "),
    ).toBe("1d2 1d3 1d4 2d3-1 1d6 2d4-1 1d8 1d4+1d6-1 1d10 2d6-1 1d12 1d6+1d8-1 1d6+1d8 2d8-1 2d8 1d8+1d10-1 1d8+1d10");
    expect(maximum(diceFor(22))).toBe(22);
  });

  it.each([
    ["hard", "kick", "2", "2", "1d8"],
    ["hard", "strike", "2", "2", "1d8"],
    ["hard", "lock", "2", "2", "1d6"],
    ["hardSoft", "throw", "3", "2", "2d3-1"],
    ["hardSoft", "vitalArea", "4", "2", "2d4-1"],
    ["soft", "movement", "5", "1", "1d4"],
    ["soft", "push", "5", "1", "1d3"],
    ["soft", "weapon", "4", "1", "Up to the weapon’s maximum + 2; 1d2 unarmed"],
  ])("that is %s and %s has AC %s, %s attacks and %s", (form, method, ...figures) => {
    expect(readings({ form, method })).toEqual(figures);
  });

  it("can have all three typed", () => {
    expect(readings({ method: "weapon", typedAc: 0, typedAttacks: 3, typedDamage: "2d6" })).toEqual(["0", "3", "2d6"]);
  });
});
