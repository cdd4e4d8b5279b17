import { describe, expect, it } from "vitest";
import { describeCondition } from "../../../src/rules/exchange/describe.ts";
import { initiativeOf } from "../../../src/rules/exchange/round.ts";
import { totalWounds } from "../../../src/rules/exchange/wounds.ts";
import { words } from "../mat.js";
import { KEYS, rollClassOf } from "../myworld/source.js";
import { packItem } from "../packs.js";
import { randomFight } from "../random-fights.js";
import { AT, being, dojo, PASSIVE, refusalOf } from "./dojo.js";

/** Rolls for Ann, whose skills are 90 and whose Martial Arts of 80 makes her level 4. */
const [MARTIAL, PLAIN, MISS] = [30, 85, 93];
/** Rolls for a save, at 50%. */
const [SAVES, FAILS] = [50, 51];
/** Rolls for the disarm contest: STR 10 + 4 against 10 is 70%. */
const [WINS, LOSES] = [70, 71];

const knowing = (keys, techniques = {}) => ({
  style: { techniques, weapons: [{ key: "sai" }], maneuvers: keys.map((key) => ({ key })) },
  items: keys.map((key) => `maneuvers/${key}`),
});

function ring(keys, ann = {}, bob = {}) {
  const skills = { ma: 80, fist: 90, kick: 90, grapple: 90, sai: 90 };
  return dojo({ ...skills, ...PASSIVE, ...knowing(keys), ...ann }, { club: 50, ...PASSIVE, ...bob });
}

function using(key, dice, { way, ann, bob, ...declared } = {}) {
  const mat = ring([key], ann, bob);
  const card = mat.start("ann", ["maneuver", key, ...(way ? [way] : [])].join(":"), { at: "bob", dice, declared });
  const conditions = (who) => mat.fighters[who].conditions.map((each) => words(describeCondition(each, mat.clock)));
  return { mat, card, conditions, lost: (who) => totalWounds(mat.fighters[who]) };
}

const bobs = (mat, id) => mat.move("bob", id, { at: "ann" });
const anns = (mat, id) => mat.move("ann", id, { at: "bob" });

const PLAYS = {
  "circle-kick"({ hit, miss }) {
    expect(hit([AT.chest, 6, 5, 4]).mat.wound("bob", "chest")).toBe(15);
    const { mat } = miss();
    mat.nextRound();
    expect(refusalOf(anns(mat, "attack:kick"))).toBe("attackLost");
  },
  "flying-kick"({ hit, miss }) {
    expect(hit([AT.chest, 6, 5, 4, 3]).lost("bob")).toBe(18);
    expect(miss().conditions("ann")).toEqual(["prone"]);
  },
  "backward-kick"({ hit, harmless }) {
    expect(hit([AT.chest, 6, 5], { bob: { armor: { chest: 4 } } }).lost("bob")).toBe(7);
    harmless();
  },
  "choke-hold"({ hit, harmless }) {
    const { mat, conditions } = hit();
    mat.nextRound();
    expect([refusalOf(anns(mat, "attack:kick")), refusalOf(bobs(mat, "attack:club"))]).toEqual([
      "busyHolding",
      "pinned",
    ]);
    expect(bobs(mat, "escape").odds.total).toBe(50 + 5 * (10 - 2 - 14));
    mat.nextRound({ dice: [3] });
    expect(conditions("bob")).toEqual(["unconscious, Choke Hold, 2 more rounds"]);
    const helmeted = (dice) => hit(dice, { bob: { armor: { head: 4 } } }).mat.statuses("bob");
    expect([helmeted([2, 2]), helmeted([2, 3])]).toEqual([[], ["immobilized"]]);
    harmless();
  },
  "locking-block"({ hit, miss }) {
    const { mat } = hit([WINS]);
    expect([refusalOf(bobs(mat, "attack:club")), bobs(mat, "escape").odds.total]).toEqual(["trapped", 30]);
    mat.nextRound();
    expect([refusalOf(anns(mat, "attack:fist")), words(anns(mat, "attack:kick").odds.parts[1].label)]).toEqual([
      "onlyKick",
      "Locking Block",
    ]);
    expect(hit([WINS], { ann: { kick: 40 } }).mat.odds("kick")).toBe(60);
    const lost = hit([LOSES]);
    expect([lost.conditions("bob"), lost.lost("ann")]).toEqual([[], 0]);
    expect(miss([5, AT.chest]).lost("ann")).toBe(5);
  },
  incapacitator({ hit, harmless }) {
    const { mat, conditions } = hit([2, FAILS, 3, 2, 1], { bob: { armor: { rightArm: 9 } } });
    expect([mat.wound("bob", "rightArm"), refusalOf(bobs(mat, "attack:club"))]).toEqual([6, "armUseless"]);
    expect(conditions("bob")).toEqual(["useless limb, right arm, Incapacitator, for a day"]);
    const saved = hit([2, SAVES]);
    expect([saved.lost("bob"), saved.conditions("bob")]).toEqual([0, []]);
    harmless();
  },
  immobilizing({ hit, miss }) {
    const { mat } = hit([], { bob: { str: 20, armor: { chest: 9 } } });
    expect([refusalOf(bobs(mat, "attack:club")), bobs(mat, "escape").odds.total]).toEqual([
      "pinned",
      50 + 5 * (20 - 6 - 14),
    ]);
    mat.nextRound();
    mat.attack("kick", [MISS]);
    expect(mat.statuses("bob")).toEqual(["immobilized"]);
    expect(miss().mat.odds("kick")).toBe(70);
  },
  feint({ key, hit, harmless }) {
    expect(anns(ring([key]), "maneuver").odds.total).toBe(80);
    expect(hit([], { ann: { kick: 40 } }).mat.odds("kick")).toBe(50);
    harmless();
  },
  "prone-fighting"({ key }) {
    const prone = (keys) => ring(keys, being("prone"), { club: 40 });
    const odds = (mat) => [mat.odds("kick"), bobs(mat, "attack:club").odds.total];
    expect([odds(prone([])), odds(prone([key]))]).toEqual([
      [45, 80],
      [90, 40],
    ]);
  },
  immovability({ key }) {
    const thrown = (dice) => using("hurl", [MARTIAL, AT.chest, ...dice], { bob: knowing([key]) });
    const [firm, felled] = [thrown([SAVES]), thrown([FAILS, 1, 1, 1, 1])];
    expect([firm.lost("bob"), firm.conditions("bob"), felled.lost("bob"), felled.conditions("bob")]).toEqual([
      0,
      [],
      3,
      ["prone"],
    ]);
  },
  "missile-deflection"({ key }) {
    const shot = (dice) => ring([key], {}, { bow: 50 }).attack("bow", dice, { by: "bob" }).story;
    expect(shot([50, SAVES])).toBe("Ann turns aside Bob’s Bow");
    expect(shot([50, FAILS, 1, AT.chest])).toMatch(/^Bob’s Bow hits Ann/);
  },
  leap({ hit, miss }) {
    expect(hit().card.lines).toContain("Ann leaps up to 7 ft.");
    expect(hit([], { running: true }).card.lines).toContain("Ann leaps up to 14 ft.");
    expect(miss().conditions("ann")).toEqual(["prone"]);
  },
  speed({ key }) {
    const { mat } = using(key, []);
    for (let round = 1; round <= 5; round++) {
      mat.attack("kick", [MISS]);
      mat.attack("kick", [MISS]);
      expect(refusalOf(anns(mat, "attack:kick"))).toBe("attackSpent");
      mat.nextRound({ dice: [1] });
    }
    expect(refusalOf(anns(mat, "attack:kick"))).toBe("resting");
  },
  "slow-resistance": ({ posts }) => posts("Slow Resistance"),
  "concentrated-push"({ hit, miss }) {
    const { card, conditions } = hit([FAILS]);
    expect(card.lines).toContain("Bob is moved 4 ft.");
    expect([conditions("bob"), hit([SAVES]).conditions("bob"), hit([], { ann: { ma: 79 } }).conditions("bob")]).toEqual(
      [["prone"], [], []],
    );
    expect(bobs(miss().mat, "attack:club").odds.total).toBe(60);
  },
  "sticking-touch"({ hit, harmless }) {
    const { mat } = hit([], { ann: { kick: 40 } });
    expect([mat.odds("kick"), bobs(mat, "attack:club").odds.total, mat.offered("bob", "hold")]).toEqual([
      50,
      40,
      ["breakAway"],
    ]);
    harmless();
  },
  "one-finger"({ hit, harmless }) {
    const { mat, conditions } = hit([FAILS], { ann: { system: { attacks: 2 } } });
    expect([conditions("bob"), refusalOf(anns(mat, "attack:kick"))]).toEqual([["prone"], "attackSpent"]);
    harmless();
  },
  "iron-fist"({ hit, harmless }) {
    expect(hit([AT.chest, 4, 4]).lost("bob")).toBe(8);
    harmless();
  },
  "crushing-blow"({ hit, miss, harmless }) {
    for (const way of ["person", "armor"]) {
      expect(hit([AT.chest, 3, 3], { way, bob: { armor: { chest: 2 } } }).lost("bob")).toBe(6 + 4 - 2);
      harmless({ way });
    }
    const atClub = (dice) => refusalOf(bobs(hit([WINS, ...dice], { way: "weapon" }).mat, "attack:club"));
    expect([atClub([1, 1]), atClub([1, 2])]).toEqual([undefined, "broken"]);
    const { mat, lost } = miss([3, 2, AT.chest], { way: "object" });
    expect([lost("ann"), mat.statuses("ann")]).toEqual([5, ["crippled"]]);
  },
  "eagle-claw"({ hit, harmless }) {
    expect(hit([AT.chest, 6, 6, 6], { way: "person" }).lost("bob")).toBe(18);
    const bob = { items: [{ from: "d100-gear/club", system: { d100: { metal: true } } }] };
    expect(refusalOf(bobs(hit([WINS, 3, 2, 2], { way: "weapon", bob }).mat, "attack:club"))).toBe("broken");
    expect(hit([], { way: "object" }).card.waitingFor).toBe("referee");
    harmless({ way: "person" });
  },
  fall({ key }) {
    expect(using("hurl", [MARTIAL, AT.chest, 1, 3, 3, 3], { bob: knowing([key]) }).lost("bob")).toBe(4);
  },
  "instant-stand"({ key }) {
    const { mat, conditions } = using(key, [], { ann: being("prone") });
    expect([conditions("ann"), refusalOf(anns(mat, "attack:kick"))]).toEqual([[], undefined]);
  },
  hurl({ hit, miss }) {
    const { card, lost, conditions } = hit([AT.chest, 4, 3, 3, 2], { bob: { armor: { chest: 9 } } });
    expect(card.lines).toContain("Bob is moved 4 ft.");
    expect([lost("bob"), conditions("bob")]).toEqual([8, ["prone"]]);
    const { mat } = miss();
    mat.nextRound();
    expect(initiativeOf(mat.ruleset, mat.fighters.ann)).toBe("0");
  },
  "great-throw"({ hit, miss }) {
    const { card, lost, conditions } = hit([AT.chest, 3, 3, 3, 2], { running: true });
    expect(card.lines).toContain("Bob is moved 10 ft.");
    expect([lost("bob"), conditions("bob")]).toEqual([11, ["prone"]]);
    expect(miss().conditions("ann")).toEqual(["prone", "Great Throw, acts last, until the next round ends"]);
  },
  "pain-touch"({ hit, harmless }) {
    const { mat, lost } = hit([AT.chest, 3], { ann: { kick: 40 } });
    expect([mat.odds("kick"), bobs(mat, "attack:club").odds.total, lost("bob")]).toEqual([50, 40, 0]);
    expect(hit([AT.chest, 3, 3], { bob: { armor: { chest: 6 } } }).conditions("bob")).toEqual([]);
    harmless();
  },
  "stunning-touch"({ hit, harmless }) {
    expect(hit([AT.chest, FAILS, 4]).conditions("bob")).toEqual(["stunned, Stunning Touch, 4 more rounds"]);
    expect(hit([AT.chest, FAILS], { bob: { con: 11 } }).conditions("bob")).toEqual([]);
    harmless();
  },
  "paralyzing-touch"({ hit, harmless }) {
    expect(hit([AT.chest, FAILS, 2]).conditions("bob")).toEqual(["paralyzed, Paralyzing Touch, 20 more rounds"]);
    expect(hit([AT.chest, SAVES]).conditions("bob")).toEqual([]);
    harmless();
  },
  "distance-death"({ hit, harmless }) {
    const on = (option, dice) => hit([AT.chest, ...dice], { way: `person:${option}` });
    expect(on("damage", [3, 3, 3, 3]).lost("bob")).toBe(12);
    expect(on("pain", [3]).conditions("bob")).toEqual(["Distance Death, -10 to hit, +10 to be hit, 3 more rounds"]);
    expect([on("stun", [41, 2]).mat.statuses("bob"), on("stun", [40]).mat.statuses("bob")]).toEqual([["stun"], []]);
    expect(on("paralysis", [FAILS, 1]).mat.statuses("bob")).toEqual(["paralysis"]);
    harmless({ way: "person:damage" });
  },
  "weapon-catch"({ hit, miss }) {
    const { mat } = hit([WINS], { ann: { kick: 40 } });
    expect([refusalOf(bobs(mat, "attack:club")), mat.odds("kick")]).toEqual(["trapped", 50]);
    expect(miss().card.lines).toContain("Ann drops Sai.");
  },
  "weapon-breaker"({ hit, harmless }) {
    const bob = { items: [{ from: "d100-gear/club", system: { d100: { armorPoints: 5 } } }] };
    const after = (damage) => refusalOf(bobs(hit([WINS, damage], { bob }).mat, "attack:club"));
    expect([after(5), after(6)]).toEqual([undefined, "broken"]);
    harmless();
  },
  "steel-cloth"({ key }) {
    const { mat } = using(key, []);
    expect(mat.odds("improvised")).toBe(80);
    expect(mat.attack("improvised", [80, 6, AT.chest]).story).toBe("Ann’s Steel Cloth hits Bob in the chest for 6");
  },
  meditation: ({ posts }) => posts("Meditation"),
  "all-around-sight"({ key }) {
    const fromBehind = (keys) => ring([], { kick: 40 }, knowing(keys)).odds("kick", { behind: true });
    expect([fromBehind([]), fromBehind([key])]).toEqual([50, 40]);
  },
  "mental-resistance"({ key }) {
    const saving = (roll) => ring([key], { pow: 12 }).start("ann", "mindSave", { dice: [roll] }).story;
    expect([saving(70), saving(71)]).toEqual([expect.stringMatching(/success$/), expect.stringMatching(/failure$/)]);
  },
  "blind-fighting"({ key }) {
    expect([[], [key]].map((keys) => ring(keys, being("blind")).odds("kick"))).toEqual([70, 85]);
  },
  ironskin({ key }) {
    const clubbed = (armor) => ring([key], { armor }).attack("club", [50, 6, AT.chest], { by: "bob" }).story;
    expect([clubbed({}), clubbed({ head: 1 })]).toEqual([
      expect.stringMatching(/for 4$/),
      expect.stringMatching(/for 6$/),
    ]);
  },
  levitation: ({ posts }) => posts("Levitation"),
};

describe("the maneuvers in d100", () => {
  it.each(KEYS)("%s has the source's roll class, and its effects", (key) => {
    expect(packItem(`maneuvers/${key}`).system.d100.rollClass).toBe(rollClassOf(key));
    PLAYS[key]({
      key,
      hit: (dice = [], options = {}) => using(key, [MARTIAL, ...dice], options),
      miss: (dice = [], options = {}) => using(key, [MISS, ...dice], options),
      harmless(options) {
        const { mat, card, conditions } = using(key, [MISS], options);
        expect(card.story).toMatch(/fails/);
        for (const who of ["ann", "bob"]) expect([mat.fighters[who].tally, conditions(who)]).toEqual([{}, []]);
      },
      posts(name) {
        const { card } = using(key, []);
        expect([card.story, card.last.changes]).toEqual([`Ann uses ${name}`, []]);
      },
    });
  });

  it("are rolled on the fitting skill, halved against a weapon, and must be martial", () => {
    const mat = ring(KEYS, { ma: 55, kick: 90, grapple: 50, fist: 40, sai: 70 });
    const keys = ["circle-kick", "hurl", "choke-hold", "pain-touch", "iron-fist", "locking-block", "weapon-catch"];
    expect(keys.map((key) => anns(mat, `maneuver:${key}`).odds.total)).toEqual([55, 50, 50, 40, 40, 25, 35]);
  });

  it("land as the plain kick if the roll is not martial; a throw then does nothing, and costs nothing more", () => {
    expect(using("flying-kick", [PLAIN, 6, AT.chest]).lost("bob")).toBe(6);
    const { conditions, lost } = using("great-throw", [PLAIN]);
    expect([conditions("ann"), conditions("bob"), lost("bob")]).toEqual([[], [], 0]);
  });

  it("are stopped by a dodge, and by a parry in all but a kick's or a strike's damage", () => {
    const answered = (key, answer, dice) => {
      const { card, lost, conditions } = using(key, [MARTIAL], { bob: { dodge: 50, system: {} } });
      card.answer(answer, { dice: [40, ...dice] });
      return [lost("bob"), conditions("bob"), conditions("ann")];
    };
    expect(answered("flying-kick", "dodge", [])).toEqual([0, [], []]);
    expect(answered("hurl", "parry:club", [])).toEqual([0, [], []]);
    expect(answered("circle-kick", "parry:club", [4, 3, 3, AT.chest])).toEqual([10 - 6, [], []]);
  });

  it("keep every invariant in random fights", () => {
    const { ruleset, fighters } = ring(KEYS, { hp: 20, system: {} });
    const student = (luck, id) => ({
      ...fighters.ann,
      id,
      name: id,
      maneuvers: fighters.ann.maneuvers.filter(() => luck.oneIn(6)),
    });
    const cast = (luck) => [student(luck, "ann"), student(luck, "bob"), fighters.cat];
    const played = new Set();
    const watch = ({ choice }) => choice.group === "maneuver" && played.add(rollClassOf(choice.item));
    for (let seed = 1; seed <= 40; seed++) randomFight(ruleset, seed, { cast, watch });
    expect(played.size).toBe(5);
  });

  it("open only at the Martial Arts that the style names", () => {
    const style = { maneuvers: [{ key: "hurl", level: 60 }] };
    expect([59, 60].map((ma) => ring(["hurl"], { ma, style }).offered("ann", "maneuver"))).toEqual([[], ["maneuver"]]);
  });
});
