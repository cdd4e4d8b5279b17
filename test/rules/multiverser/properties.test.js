import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packs } from "../packs.js";
import { ana, bo, item, maneuver, matOf, odds, statuses, sword, wounds } from "./fighters.js";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 4, numRuns: 60 });

const value = fc.integer({ min: 0, max: 15 });
const d100 = fc.integer({ min: 1, max: 100 });
const cover = fc.record({ armorCover: value, shieldCover: value, magicCover: value, pressureCover: value });
const settings = fc.record({ keepMagicCover: fc.boolean(), keepPressureCover: fc.boolean() });

const shipped = packs["multiverser-maneuvers"].map(({ system }) => ({ key: system.key, ...system.multiverser }));
const keysOf = (rollClass) => shipped.filter((each) => each.rollClass === rollClass).map(({ key }) => key);
const everything = shipped.map(({ key }) => maneuver(key));
const sai = item("weapon", "Sai", {});

/** The odds of Ana's maneuver against Bo in some cover. */
function oddsAgainst(key, worn, options, system) {
  const foe = bo({ items: [sword, item("armor", "Worn", worn)], system });
  return odds(matOf([ana({ items: [maneuver(key)] }), foe], options), "ana", `maneuver:${key}`, { at: "bo" });
}

describe("cover", () => {
  it("never changes a weapon roll or a plain roll, and nor does target value", () => {
    const keys = fc.constantFrom(...keysOf("weapon"), ...keysOf("none"));
    check(keys, cover, settings, value, (key, worn, settings, targetValue) => {
      expect(oddsAgainst(key, worn, { settings }, { targetValue })).toBe(oddsAgainst(key, {}));
    });
  });

  it("from armor never changes a touch roll, and from a shield always does", () => {
    check(fc.constantFrom(...keysOf("touch")), cover, settings, (key, { armorCover, shieldCover }, settings) => {
      expect(oddsAgainst(key, { armorCover, shieldCover }, { settings })).toBe(oddsAgainst(key, {}) - shieldCover);
    });
  });

  it("all counts against every shipped style's normal attack, which is always a standard roll", () => {
    const styles = fc.constantFrom(...packs["multiverser-styles"].map(({ system }) => system.multiverser));
    check(styles, cover, settings, (style, worn, settings) => {
      const mat = matOf([ana({ style }), bo({ items: [item("armor", "Worn", worn)] })], { settings });
      const total = Object.values(worn).reduce((sum, each) => sum + each);
      const chance = style.baseChance + (style.offensiveSitMod ?? 0) + 20 - 12 - total;
      expect(odds(mat, "ana", "attack:unarmed", { at: "bo" })).toBe(Math.max(5, chance));
    });
  });
});

describe("an escape", () => {
  it("never deals damage, and frees on just the rolls that its odds promise", () => {
    const holds = fc.constantFrom("choking-grasp", "immobilizer", "attack-catch", "seize-weapon");
    check(holds, d100, cover, (key, roll, worn) => {
      const mat = matOf([ana({ items: [maneuver(key), sai, item("armor", "Worn", worn)] }), bo({ items: [sword] })]);
      mat.start("ana", `maneuver:${key}`, { at: "bo", dice: [1] });
      const chance = odds(mat, "bo", "escape");
      mat.start("bo", "escape", { dice: [roll] });
      expect([wounds(mat, "ana"), wounds(mat, "bo")]).toEqual([0, 0]);
      expect(statuses(mat, "bo")).toHaveLength(roll <= chance ? 0 : 1);
    });
  });
});

describe("Following Finger", () => {
  it("is ended by no attack while its user can act", () => {
    const fighters = [ana({ items: [maneuver("following-finger")] }), bo({ items: [sword, ...everything] })];
    const turn = fc.record({ pick: fc.nat(), roll: fc.integer({ min: 1, max: 70 }), answer: fc.boolean() });
    check(fc.array(turn, { minLength: 1, maxLength: 5 }), (turns) => {
      const mat = matOf(fighters);
      mat.start("ana", "maneuver:following-finger", { at: "bo", dice: [1] });
      const [{ id: contact }] = mat.fighters.ana.conditions;
      for (const { pick, roll, answer } of turns) {
        const dice = (sides) => Math.min(sides, roll);
        const attacks = mat.moves("bo", { at: "ana" }).filter(({ foe }) => foe);
        const card = mat.start("bo", attacks[pick % attacks.length].id, { at: "ana", dice, overrule: true });
        while (card.waitingFor) card.answer(answer ? "yes" : "no", { dice });
        if (!mat.ruleset.canAct(mat.fighters.ana)) return;
        expect(mat.fighters.ana.conditions.map(({ id }) => id)).toContain(contact);
      }
    });
  });
});
