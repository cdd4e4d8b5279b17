import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entriesOf, foldingOf, isFolded, roundOf, tallyOf, timeAfter } from "../../../src/rules/exchange/ledger.ts";
import { healing, settingTotalWounds, settingWound } from "../../../src/rules/exchange/wounds.ts";

const round = (number, combat = "fight") => ({ combat, round: number });
const wound = (points, more) => ({ tally: { wound: points }, ...more });
const scratches = (count, more) => Array(count).fill(wound(1, more));

/** Entries for "base" unless they say otherwise, at times 1, 2, 3 and so on. */
function ledgerOf(entries) {
  return {
    entries: Object.fromEntries(
      entries.map((entry, index) => [`e${index}`, { at: index + 1, actor: "base", ...entry }]),
    ),
    folded: { actor: "", through: 0, tally: {} },
  };
}

function fold(ledger, actor, now) {
  const { folded = ledger.folded, ids = [] } = foldingOf(ledger, actor, now) ?? {};
  return { folded, entries: Object.fromEntries(Object.entries(ledger.entries).filter(([id]) => !ids.includes(id))) };
}

describe("a ledger", () => {
  test("adds its entries in order of time, not of writing", () => {
    expect(tallyOf(ledgerOf([wound(-3, { at: 9 }), wound(5)]), "base")).toEqual({ wound: 2 });
  });

  test("skips a void entry, and healing of an undone wound leaves no credit", () => {
    expect(tallyOf(ledgerOf([wound(5, { void: true }), wound(-3), wound(4)]), "base")).toEqual({ wound: 4 });
  });

  test("counts for a round only what this actor spent in it", () => {
    const dodge = (more) => ({ round: { dodges: 1 }, clock: round(2), ...more });
    const others = [{ void: true }, { clock: round(1) }, { clock: round(2, "brawl") }, { actor: "token" }];
    const ledger = ledgerOf([dodge(), dodge(), ...others.map(dodge)]);
    expect([round(2), round(3), undefined].map((now) => roundOf(ledger, "base", now))).toEqual([{ dodges: 2 }, {}, {}]);
  });

  test("gives a token its base's wounds, but not its round", () => {
    const ledger = ledgerOf([wound(3, { round: { attacks: 1 }, clock: round(1) }), wound(2, { actor: "token" })]);
    expect([tallyOf(ledger, "token"), roundOf(ledger, "token", round(1))]).toEqual([{ wound: 5 }, {}]);
  });

  test("stamps a new entry after every other, however slow the clock", () => {
    const folded = { entries: {}, folded: { actor: "base", through: 70, tally: {} } };
    expect([10, 500].map((now) => timeAfter([ledgerOf([{ at: 50 }]), folded], now))).toEqual([71, 500]);
  });
});

describe("folding", () => {
  test("begins past 60 entries, and keeps 40", () => {
    expect(foldingOf(ledgerOf(scratches(60)), "base")).toBeUndefined();
    const ledger = fold(ledgerOf(scratches(61)), "base");
    expect([entriesOf(ledger, "base").length, ledger.folded.tally]).toEqual([40, { wound: 21 }]);
    expect([21, 22].map((at) => isFolded(ledger, "base", at))).toEqual([true, false]);
  });

  test("spares the present round", () => {
    const ledger = ledgerOf([...scratches(5), ...scratches(60, { clock: round(4) })]);
    expect(foldingOf(ledger, "base", round(4)).ids).toHaveLength(5);
    expect(foldingOf(fold(ledger, "base", round(4)), "base", round(4))).toBeUndefined();
  });

  test("by a token counts its base's entries once, though it cannot delete them", () => {
    const ledger = ledgerOf([...scratches(10), ...scratches(55, { actor: "token" })]);
    expect(tallyOf({ ...ledger, folded: foldingOf(ledger, "token").folded }, "token")).toEqual({ wound: 65 });
  });

  test("by a base leaves a token's older entries in force", () => {
    const base = fold(ledgerOf(scratches(61)), "base");
    const token = { ...base, entries: { ...base.entries, own: wound(7, { at: 3, actor: "token" }) } };
    expect(tallyOf(token, "token")).toEqual({ wound: 68 });
  });

  test("never changes the totals", () => {
    const entry = fc.record({
      at: fc.integer({ min: 1, max: 80 }),
      tally: fc.dictionary(fc.constantFrom("a", "b"), fc.integer({ min: -9, max: 9 })),
      void: fc.boolean(),
    });
    const property = fc.property(fc.array(entry, { minLength: 61, maxLength: 120 }), (entries) => {
      const ledger = ledgerOf(entries);
      expect(tallyOf(fold(ledger, "base"), "base")).toEqual(tallyOf(ledger, "base"));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("an edit by hand", () => {
  const fighter = { tally: { "wound:head": 2, "wound:leftArm": 6, "excess:leftArm": 3, "untreated:head": 1 } };

  test("sets the wound in one place", () => {
    expect(settingWound(fighter, "head", 5)).toEqual({ "wound:head": 3, "untreated:head": 1 });
    expect(settingWound(fighter, "head", 0)).toEqual({ "wound:head": -2, "untreated:head": -1 });
    expect(settingWound(fighter, "leftArm", 1)).toEqual({ "wound:leftArm": -6, "excess:leftArm": -2 });
  });

  test("of the total wounds the body, or heals the worst wounds first", () => {
    expect(settingTotalWounds(fighter, 11)).toEqual({ "wound:body": 3, "untreated:body": 1 });
    expect(settingTotalWounds(fighter, 8)).toEqual({});
    expect(healing(fighter, 7)).toEqual({ "wound:leftArm": -6, "excess:leftArm": -3, "wound:head": -1 });
  });
});
