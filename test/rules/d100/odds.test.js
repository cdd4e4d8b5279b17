import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { d100 } from "../../../src/rules.ts";
import { shareOfRolls } from "../random-fights.js";
import { AT, dojo } from "./dojo.js";

/** Plays a choice with every roll of its first `depth` dice, and compares the share of these stories with its odds. */
function expectOdds(mat, from, choice, stories, { depth = 1, declared } = {}) {
  const succeeds = (dice) => stories.includes(mat.rehearse(from, choice.id, { dice, declared })[0].story.say);
  expect(choice.odds.total).toBeCloseTo(shareOfRolls(succeeds, depth), 9);
}

// Choices of one d100 are enumerated as they come up in the random fights. These take several dice.
describe("the odds shown are the share of all rolls", () => {
  const WON = ["D100.Story.immobilizes", "D100.Deed.throw", "D100.Story.disarms"];

  test.each([
    ["throw", "attack:grapple", { grapple: 14, ma: 9, style: { rating: 9, techniques: { grapple: 1, throw: 1 } } }, 2],
    ["immobilize", "attack:grapple", { grapple: 14, ma: 9, style: { techniques: { grapple: 1 } } }, 2],
    ["immobilize", "grapple:capture-stick", { "capture-stick": 14, str: 18 }, 3],
  ])("for an ordinary hold's %s after %s", (technique, attack, ann, depth) => {
    const mat = dojo(ann, {}, { settings: { rounding: "up" } });
    mat.start("ann", attack, { at: "bob", dice: [14] }).answer("take", { dice: [AT.chest] });
    mat.nextRound();
    const declared = { modifier: depth === 3 ? -11 : 0 };
    expectOdds(mat, { attacker: "ann" }, mat.move("ann", technique, { declared }), WON, { depth, declared });
  });

  test.each([3, 12, 22])("for a martial hold with a capture stick against STR %i", (str) => {
    const mat = dojo({ "capture-stick": 60, ma: 45, style: "eight-diagrams-fist" }, { str: str + 3 });
    const card = mat.start("ann", "grapple:capture-stick", { at: "bob", dice: [20] }).answer("take", { dice: [1] });
    const declared = { modifier: -7 };
    expectOdds(mat, card, mat.choices(card, declared)[0], WON, { depth: 2, declared });
  });

  test("for a disarm with a sai", () => {
    const mat = dojo({ sai: 60, str: 16 }, { club: 50, buckler: 50 });
    const card = mat.attack("sai", [20], { aim: "disarm" }).answer("take");
    expectOdds(mat, card, card.choice("disarm:club"), WON, { depth: 2 });
  });
});

describe("raising Martial Arts", () => {
  const upTo = (max) => fc.integer({ min: 0, max });

  test("never lowers parry armor", () => {
    for (const rounding of ["down", "nearest", "up"]) {
      const points = Array.from({ length: 200 }, (_, skill) => d100.parryArmor(skill, { rounding }));
      expect(points).toEqual(points.toSorted((a, b) => a - b));
    }
  });

  test("never lowers the chance of a dodge, in the same state", () => {
    const state = fc.record({
      dodge: upTo(130),
      ma: upTo(100),
      more: upTo(40),
      round: fc.record({ dodges: upTo(4), attacks: upTo(1) }),
      style: fc.constantFrom(undefined, "sumo", "judo", "boxing"),
      martialDodges: fc.constantFrom("unreduced", "uncounted"),
    });
    const property = fc.property(state, ({ dodge, ma, more, round, style, martialDodges }) => {
      const [lower, higher] = [ma, ma + more].map((skill) => {
        const mat = dojo({}, { dodge, ma: skill, style, state: { round } }, { settings: { martialDodges } });
        return mat.attack("fist", [30]).choice("dodge").odds.total;
      });
      expect(higher).toBeGreaterThanOrEqual(lower);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
