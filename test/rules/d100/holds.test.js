import { describe, expect, test } from "vitest";
import { holdsOn } from "../../../src/rules/exchange/holds.ts";
import { words } from "../mat.js";
import { stateOf } from "../random-fights.js";
import { AT, Dojo, dojo, fighter, ready, refusalOf } from "./dojo.js";

/** Ann takes a hold on Bob with a roll of 20, which is martial if her Martial Arts reaches it. */
function held(ann, bob, place = "chest", options = {}) {
  const mat = dojo({ grapple: 60, ...ann }, bob, options);
  return [mat, mat.attack("grapple", [20]).answer("take", { dice: [AT[place]] })];
}

/** The same, a round later. */
function later(...options) {
  const [mat] = held(...options);
  mat.nextRound();
  return mat;
}

const holds = (mat) => holdsOn(mat.fighters.bob).map(({ hold }) => hold);
const sums = (choice) => words(choice.notes[0]);

describe("a grapple", () => {
  test("takes a hold that names both fighters and lasts across rounds", () => {
    const mat = later({}, {}, "leftArm");
    expect(holds(mat)).toMatchObject([{ holder: { id: "ann" }, victim: { id: "bob" }, place: "leftArm" }]);
    expect([mat.statuses("ann"), mat.statuses("bob")]).toEqual([["holding"], ["held"]]);
  });

  test("holds the place aimed at, or the body of a beast", () => {
    expect(dojo().attack("grapple", [13], { aim: "head" }).answer("take").story).toBe("Ann holds Bob by the head");
    const beast = dojo({}, { system: { hasLocations: false } });
    expect(beast.attack("grapple", [20]).answer("take").story).toBe("Ann holds Bob by the body");
  });

  test.each(["fist", "grapple"])("parried with %s takes no hold; Kick cannot try", (key) => {
    const mat = dojo();
    const card = mat.attack("grapple", [20]);
    expect(refusalOf(card.choice("parry:kick"))).toBe("kickAgainstGrapple");
    card.answer(`parry:${key}`, { dice: [20] });
    expect(holds(mat)).toEqual([]);
  });

  test.each([
    ["club", "rightArm"],
    ["buckler", "leftArm"],
    ["quarterstaff", "rightArm"],
  ])("parried with a %s takes the %s, and stays martial", (key, place) => {
    const mat = dojo({ ma: 50 }, { [key]: 50 });
    mat.attack("grapple", [20]).answer(`parry:${key}`, { dice: [30] });
    expect(holds(mat)).toMatchObject([{ place, martial: true }]);
  });

  test("on oneself, if overruled, takes no hold", () => {
    const mat = dojo();
    mat.attack("grapple", [20], { at: "ann", overrule: true }).answer("take");
    expect(mat.statuses("ann")).toEqual([]);
  });
});

describe("a hold", () => {
  test.each([
    ["lets go", (mat) => mat.start("ann", "letGo")],
    ["dodges", (mat) => mat.attack("fist", [30], { by: "cat", at: "ann" }).answer("dodge", { dice: [5] })],
    ["makes another kind of attack", (mat) => mat.attack("kick", [90])],
    ["grapples someone else", (mat) => mat.attack("grapple", [90], { at: "cat" })],
    [
      "can no longer act",
      (mat) => mat.start("ann", "hazard", { declared: { formula: "20", place: "head" }, byReferee: true }),
    ],
  ])("ends when the holder %s", (_, act) => {
    const mat = later();
    act(mat);
    expect([...mat.statuses("ann"), ...mat.statuses("bob")]).toEqual([]);
  });

  test("survives the holder's parry", () => {
    const mat = later();
    mat.attack("fist", [30], { by: "bob" }).answer("parry:fist", { dice: [30, 1] });
    expect(holds(mat)).toHaveLength(1);
  });

  test("is kept while the holder tries for a better one, which the victim cannot dodge", () => {
    const mat = later();
    mat.attack("grapple", [90]);
    mat.nextRound();
    const card = mat.attack("grapple", [20], { aim: "head" });
    expect(refusalOf(card.choice("dodge"))).toBe("heldByAttacker");
    card.answer("take");
    expect(holds(mat)).toMatchObject([{ place: "head" }]);
  });

  test("leaves the victim free to dodge others, who may take holds of their own", () => {
    const [mat] = held();
    mat.attack("grapple", [20], { by: "cat" }).answer("dodge", { dice: [90, AT.head] });
    expect(holds(mat).map(({ holder }) => holder.id)).toEqual(["ann", "cat"]);
  });

  test.each([
    ["leftArm", "quarterstaff", "twoHanded"],
    ["chest", "quarterstaff", undefined],
    ["rightArm", "club", undefined],
  ])("on the %s leaves a %s refused as %s", (place, key, refusal) => {
    expect(refusalOf(later({}, { [key]: 50 }, place).move("bob", `attack:${key}`))).toBe(refusal);
  });

  test("whose other fighter is gone does not spoil the sheet", () => {
    const { ann, bob } = later().fighters;
    expect(new Dojo([ann]).offered("ann", "hold")).toEqual(["letGo"]);
    expect(new Dojo([bob]).offered("bob", "hold")).toEqual([]);
  });
});

describe("an ordinary hold", () => {
  test("can be used only from the next round", () => {
    const [mat, card] = held({ system: { attacks: 2 } });
    expect(card.last.next).toBeUndefined();
    expect(["immobilize", "throw", "injure"].map((id) => refusalOf(mat.move("ann", id)))).toEqual(
      Array(3).fill("nextRound"),
    );
  });

  test("is lost when the further Grapple roll fails", () => {
    const mat = later();
    mat.start("ann", "throw", { dice: [61] });
    expect(holds(mat)).toEqual([]);
  });

  test("then has a contest without Martial Arts, and a failed one keeps the hold", () => {
    const mat = later({ str: 14, ma: 19 }, { str: 12, ma: 80 });
    const card = mat.start("ann", "immobilize", { dice: [60, 61] });
    expect(card.lines.at(-1)).toBe("Immobilize: 14 against 12 is 60%. Rolled 61: failure.");
    expect(mat.statuses("bob")).toEqual(["held"]);
  });

  test("becomes martial on a martial roll, and keeps its age", () => {
    const mat = later({ ma: 19, system: { attacks: 2 } }, { ma: 80 });
    expect(mat.start("ann", "immobilize", { dice: [19, 99] }).lines.at(-1)).toContain("10 against 14");
    expect(holds(mat)).toMatchObject([{ martial: true }]);
    expect(refusalOf(mat.move("ann", "throw"))).toBeUndefined();
  });
});

describe("a martial hold", () => {
  test("immobilizes at once: STR 14, MA 60 against STR 12, MA 20 is 17 against 13", () => {
    const [mat, card] = held({ str: 14, ma: 60 }, { str: 12, ma: 20, style: "boxing" });
    expect(sums(card.choice("immobilize"))).toBe("17 against 13: 70%");
    card.answer("immobilize", { dice: [70] });
    expect([mat.statuses("bob"), card.last.next]).toEqual([["immobilized"], undefined]);
  });

  test("throws at once: STR 13, DEX 14, MA 60 against SIZ 15, DEX 12, MA 01 is 30 against 27", () => {
    const [, card] = held({ str: 13, dex: 14, ma: 60 }, { siz: 15, dex: 12 });
    expect(sums(card.choice("throw"))).toBe("30 against 27: 65%");
  });

  test.each([
    ["down", "12 against 11"],
    ["nearest", "13 against 11"],
    ["up", "13 against 12"],
  ])("rounding %s, MA 50 against MA 21 is %s", (rounding, expected) => {
    const [, card] = held({ ma: 50 }, { ma: 21 }, "chest", { settings: { rounding } });
    expect(sums(card.choice("immobilize"))).toContain(expected);
  });

  test("has one attempt in each later round, as the attack, with no Grapple roll", () => {
    const mat = later({ ma: 60 });
    mat.start("ann", "throw", { dice: [66] });
    expect([holds(mat).length, refusalOf(mat.move("ann", "throw"))]).toEqual([1, "attackSpent"]);
  });

  test("serves only the techniques that the style has opened", () => {
    const [mat, card] = held({ ma: 60, style: { techniques: { grapple: 1, throw: 1, immobilize: 61 } } });
    expect(card.choices.map(({ label }) => words(label))).toEqual(["Throw Bob", "Just hold on"]);
    mat.nextRound();
    expect(mat.start("ann", "immobilize", { dice: [10, 99] }).lines.at(-1)).toContain("10 against 10");
  });
});

describe("an immobilized", () => {
  function immobilized(place, bob) {
    const [mat, card] = held({ ma: 60 }, bob, place);
    card.answer("immobilize", { dice: [1] });
    return mat;
  }

  test("arm cannot wield or parry", () => {
    const mat = immobilized("rightArm", { club: 50, ma: 2, armor: { rightArm: 3 } });
    expect(refusalOf(mat.move("bob", "attack:club"))).toBe("armUseless");
    const card = mat.attack("kick", [20], { by: "cat" });
    expect(refusalOf(card.choice("parry:club"))).toBe("armUseless");
    expect(card.answer("parry:fist", { dice: [30, 6] }).story).toContain("left arm");
  });

  test.each(["head", "chest", "abdomen"])("%s leaves only an escape", (place) => {
    const mat = immobilized(place);
    expect(["attack:kick", "escape"].map((id) => refusalOf(mat.move("bob", id)))).toEqual(["pinned", undefined]);
    expect(mat.attack("fist", [30, 1, AT.head], { by: "cat" }).lines).toContain("Bob cannot defend.");
  });
});

describe("a throw", () => {
  function thrown(dice, ann, bob) {
    const [mat, card] = held({ ma: 60, ...ann }, bob);
    return [mat, card.answer("throw", { dice })];
  }

  test("ends the hold and leaves the victim prone, unhurt if he rolls DEX×5", () => {
    const [mat, card] = thrown([65, 50]);
    expect([card.story, mat.statuses("ann"), mat.statuses("bob")]).toEqual(["Ann throws Bob", [], ["prone"]]);
  });

  test("otherwise does 1d6, with no db or doubling, less armor", () => {
    expect(thrown([65, 51, 5, AT.head], { siz: 18 }, { armor: { head: 1 } })[1].story).toBe(
      "Ann throws Bob: 4 to the head",
    );
  });

  test.each([
    ["judo", 1],
    ["aikido", 0],
  ])("that fails in %s leaves %i holds", (style, count) => {
    expect(holds(thrown([66], { style })[0])).toHaveLength(count);
  });

  test("ends every other hold on the victim", () => {
    const [mat, card] = held({ ma: 60 });
    mat.attack("grapple", [20], { by: "cat" }).answer("take", { dice: [AT.head] });
    card.answer("throw", { dice: [1, 1] });
    expect([mat.statuses("bob"), mat.statuses("cat")]).toEqual([["prone"], []]);
  });
});

describe("an escape", () => {
  test.each([
    [19, "12 against 14: 40%"],
    [60, "14 against 17: 35%"],
  ])("by STR 12, MA 40 from STR 14, MA %i is %s", (ma, expected) => {
    expect(sums(later({ str: 14, ma }, { str: 12, ma: 40 }).move("bob", "escape"))).toBe(expected);
  });

  test.each([
    [50, 0, 0],
    [51, 0, 1],
    [63, 13, 0],
    [64, 13, 1],
  ])("between equals on a roll of %i at +%i leaves %i holds, and spends the attack", (roll, modifier, count) => {
    const mat = later();
    mat.start("bob", "escape", { dice: [roll], declared: { modifier } });
    expect([holds(mat).length, refusalOf(mat.move("bob", "attack:kick"))]).toEqual([count, "attackSpent"]);
  });
});

test.each([
  ["a success is 1d3+db", [60, 3, 4], 6],
  ["a martial roll is 2d3+db", [19, 3, 3, 4], 9],
  ["a failure does nothing", [61], 0],
])("injuring a held place with 1 AP: %s, and the hold stays", (_, dice, wound) => {
  const mat = later({ str: 15, ma: 19 }, { armor: { leftLeg: 1 } }, "leftLeg");
  mat.start("ann", "injure", { dice });
  expect([mat.wound("bob", "leftLeg"), holds(mat).length]).toEqual([wound, 1]);
});

describe("a capture stick", () => {
  function caught(options) {
    const mat = new Dojo([ready("capture-stick-inspector", { id: "ann", ...options }), fighter("Bob", { str: 16 })]);
    const card = mat.start("ann", "grapple:capture-stick", { at: "bob", dice: [45] });
    return [mat, card.answer("take", { dice: [AT.chest] })];
  }

  test("STR 12, MA 45, db +1d4 and a 4 on its die, against STR 16, is 18 against 16; no damage is dealt", () => {
    const [mat, card] = caught();
    expect(card.choices.map(({ label }) => words(label))).toEqual(["Immobilize Bob", "Just hold on"]);
    card.answer("immobilize", { dice: [4, 60] });
    expect(card.lines.at(-1)).toBe("Immobilize: 18 against 16 is 60%. Rolled 60: success.");
    expect(mat.fighters.bob.tally).toEqual({});
  });

  test("in a style that does not teach it takes an ordinary hold, used on the weapon's skill", () => {
    const [mat, card] = caught({ items: ["d100-styles/judo"], system: { activeStyle: "judo" } });
    expect(card.last.next).toBeUndefined();
    mat.nextRound();
    expect(mat.start("ann", "immobilize", { dice: [65, 4, 50] }).lines.at(-1)).toContain("16 against 16");
  });

  test("loses its hold when it is dropped", () => {
    const [mat] = caught();
    mat.start("ann", "hazard", { declared: { formula: "4", place: "leftArm" }, byReferee: true });
    expect(holds(mat)).toEqual([]);
  });
});

test("a fight of grapple, failed escape, throw, stand and disarm is undone card by card", () => {
  const mat = new Dojo([ready("mei"), ready("bruno")]);
  const start = stateOf(mat, ["tally"]);
  const mei = { by: "mei", at: "bruno" };
  const cards = [
    mat
      .attack("grapple", [30], mei)
      .answer("take", { dice: [AT.chest] })
      .answer("done"),
  ];
  cards.push(mat.start("bruno", "escape", { dice: [90] }));
  mat.nextRound();
  cards.push(mat.start("mei", "throw", { dice: [10, 90, 3, AT.head] }), mat.start("bruno", "stand"));
  mat.nextRound();
  cards.push(mat.attack("kick", [30], { ...mei, aim: "disarm" }).answer("take", { dice: [10] }));
  expect(cards.map(({ story }) => story)).toEqual([
    "Mei takes a martial hold on Bruno’s chest",
    "Bruno cannot get free of Mei",
    "Mei throws Bruno: 3 to the head",
    "Bruno stands up",
    "Mei disarms Bruno",
  ]);
  for (const card of cards.toReversed()) mat.undo(card);
  expect(stateOf(mat, ["tally"])).toEqual(start);
});
