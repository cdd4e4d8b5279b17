import { describe, expect, test } from "vitest";
import { words } from "../mat.js";
import { dojo, refusalOf } from "./dojo.js";

const kicker = { kick: 70, ma: 65, str: 11, style: { techniques: { disarm: 1 } } };
const holder = { club: 50, str: 13, ma: 80, dodge: 50 };
const disarm = (mat, roll, means = "kick") => mat.attack(means, [roll], { aim: "disarm" });
const contestOf = (card) => card.lines.find((line) => line.startsWith("Disarm:"));

describe("a disarm", () => {
  test("Kick 70, MA 65, STR 11 against 13: 35 makes it 14 against 13, and 36 misses", () => {
    const card = disarm(dojo(kicker, holder), 35).answer("take", { dice: [55] });
    expect(contestOf(card)).toBe("Disarm: 14 against 13 is 55%. Rolled 55: success.");
    expect(card.story).toBe("Ann disarms Bob");
    expect(disarm(dojo(kicker, holder), 36).last.next).toBeUndefined();
  });

  test("shows its contests before the roll", () => {
    const { notes } = dojo(kicker, holder).move("ann", "attack:kick", { at: "bob", declared: { aim: "disarm" } });
    expect(notes.map(words)).toEqual(["11 against 13: 40%", "martial 35%: 14 against 13: 55%"]);
  });

  test.each([
    ["with no style", { style: undefined }, holder, "11 against 13"],
    ["in a style without it", { style: "boxing" }, holder, "11 against 13"],
    ["on a roll over Martial Arts", { ma: 29 }, holder, "11 against 13"],
    ["on a roll over half of Martial Arts", { ma: 40 }, holder, "13 against 13"],
    ["against two hands", {}, { quarterstaff: 50, str: 13 }, "14 against 20"],
  ])("%s", (_, ann, bob, sums) => {
    expect(contestOf(disarm(dojo({ ...kicker, ...ann }, bob), 30).answer("take", { dice: [99] }))).toContain(sums);
  });

  test("that loses its contest does nothing", () => {
    const mat = dojo(kicker, holder);
    expect(disarm(mat, 35).answer("take", { dice: [56] }).story).toBe("Bob keeps hold of Club");
    expect(mat.fighters.bob.tally).toEqual({});
  });

  test.each(["dodge", "parry:fist", "parry:kick", "parry:club"])("is stopped by %s", (defence) => {
    const mat = dojo(kicker, holder);
    expect(disarm(mat, 35).answer(defence, { dice: [20] }).story).toMatch(/^Bob (dodges|parries)/);
    expect(refusalOf(mat.move("bob", "attack:club"))).toBeUndefined();
  });

  test("leaves the weapon on the ground until an attack is spent on it", () => {
    const mat = dojo(kicker, holder);
    disarm(mat, 35).answer("take", { dice: [1] });
    expect(refusalOf(mat.move("bob", "attack:club"))).toBe("dropped");
    mat.start("bob", "pickUp");
    expect(refusalOf(mat.move("bob", "attack:club"))).toBe("attackSpent");
    mat.nextRound();
    expect(refusalOf(mat.move("bob", "attack:club"))).toBeUndefined();
  });

  test("asks which of two things to take, and a modifier goes on that contest", () => {
    const card = disarm(dojo(kicker, { ...holder, buckler: 50 }), 35).answer("take");
    expect([card.waitingFor, card.choices.map(({ id }) => id)]).toEqual(["ann", ["disarm:club", "disarm:buckler"]]);
    expect(card.answer("disarm:buckler", { dice: [62], declared: { modifier: 7 } }).lines).toContain(
      "Bob drops Buckler.",
    );
  });

  test("is refused against empty hands", () => {
    expect(refusalOf(dojo().move("ann", "attack:kick", { at: "bob", declared: { aim: "disarm" } }))).toBe("unarmed");
  });

  test.each([
    ["okinawan-karate", "22 against 13"],
    ["aikido", "19 against 13"],
  ])("with a sai adds its damage without db, and in %s is %s", (style, sums) => {
    const card = disarm(dojo({ sai: 70, ma: 65, str: 15, style }, holder), 30, "sai").answer("take", { dice: [4, 50] });
    expect(contestOf(card)).toContain(sums);
  });

  test("with a weapon that does not assist adds nothing", () => {
    const card = disarm(dojo({ club: 70 }, holder), 30, "club").answer("take", { dice: [50] });
    expect(contestOf(card)).toContain("10 against 13");
  });
});
