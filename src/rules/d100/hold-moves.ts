import type { Choice } from "../exchange/choice.ts";
import { meanOverDie } from "../exchange/dice.ts";
import { type EscapeRoll, escapes } from "../exchange/escape.ts";
import { sameRound } from "../exchange/fighter.ts";
import { Sum } from "../exchange/figure.ts";
import { endHold, type HoldEnd, holdsBy } from "../exchange/holds.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import { beginAttack, whyCannotAct, whyNotFree } from "../exchange/round.ts";
import { oddsOf, succeeds } from "./base.ts";
import { whyCannotUse } from "./body.ts";
import { type Contest, contestOdds, describeContest, rollContest, sumOf } from "./contest.ts";
import { damageOf, describeDamage, tellDamage } from "./damage.ts";
import { type D100Bout, type D100Fighter, type Means, skillOf, SKILLS } from "./fighter.ts";
import { changeHold, HOLD_TECHNIQUES, holdContest, type HoldTechnique, useHold, weaponIn } from "./hold-techniques.ts";
import { attackChance, martialOdds, oddsFor, rollTest, type Test } from "./skill-roll.ts";
import { sendBlow } from "./strike.ts";
import { allows, martialArtsFor, martialEdge } from "./style.ts";

const INJURY = "1d3";

/** What the attacker can do about holds in later rounds, each as the round's attack. */
export function holdMoves(bout: D100Bout): Choice[] {
  const grapples = holdsBy(bout.attacker).filter(
    ({ hold }) => hold.holderMay === "letsGo" && bout.find(hold.victim.id),
  );
  return [
    ...grapples.flatMap((end) => holderMoves(bout, end)),
    ...escapes(bout, (end, holder, label) => escapeContest(bout, end, holder, label)),
  ];
}

/** The one attempt that a martial hold allows as it is taken. */
export function attemptsAtOnce(bout: D100Bout, end: HoldEnd): Choice[] {
  const late = bout.situation.late ? say("Refusal.late") : undefined;
  return techniquesFor(bout, end)
    .filter((technique) => isMartialFor(bout, end, technique))
    .map((technique) => ({
      ...withoutRoll(bout, end, technique),
      group: "answer",
      refusal: whyCannotAct(bout, bout.attacker) ?? late,
    }));
}

function holderMoves(bout: D100Bout, end: HoldEnd): Choice[] {
  const { attacker: holder } = bout;
  const victim = bout.fighter(end.hold.victim);
  const means = weaponIn(holder, end.hold) ?? skillOf(holder, SKILLS.grapple);
  const tooSoon = sameRound(end.since, bout.clock) ? say("D100.Refusal.nextRound") : undefined;
  const refusal = tooSoon ?? whyNotFree(bout, holder) ?? (means && whyCannotUse(holder, means));

  const moves = techniquesFor(bout, end).flatMap((technique) => {
    if (isMartialFor(bout, end, technique)) return [withoutRoll(bout, end, technique)];
    return means ? [afterRoll(bout, end, technique, means)] : [];
  });
  if (means && !end.hold.using) moves.push(injuring(bout, end, means));
  return moves.map((move) => ({
    ...move,
    refusal,
    play() {
      bout.face(victim);
      beginAttack(bout, victim);
      return move.play();
    },
  }));
}

function techniquesFor({ attacker }: D100Bout, { hold }: HoldEnd): HoldTechnique[] {
  const weapon = weaponIn(attacker, hold);
  return HOLD_TECHNIQUES.filter(
    (technique) => (technique === "throw" || hold.grip === "grasp") && (!weapon || weapon.assists.includes(technique)),
  );
}

/** A martial hold gives its benefits only for techniques that the holder's style has opened. */
function isMartialFor({ attacker }: D100Bout, { hold }: HoldEnd, technique: HoldTechnique): boolean {
  return !!hold.martial && allows(attacker, technique);
}

function labelled({ id, hold }: HoldEnd, move: HoldTechnique | "injure"): Pick<Choice, "id" | "group" | "label"> {
  return { id: `${move}:${id}`, group: "hold", label: say(`D100.HoldMove.${move}`, { name: hold.victim.name }) };
}

function withoutRoll(bout: D100Bout, end: HoldEnd, technique: HoldTechnique): Choice {
  const contest = { ...holdContest(bout, end.hold, technique, true), modifier: bout.declaredNumber("modifier") };
  return {
    ...labelled(end, technique),
    ...contestShown(contest),
    play: () => useHold(bout, end, technique, contest),
  };
}

function afterRoll(bout: D100Bout, end: HoldEnd, technique: HoldTechnique, means: Means): Choice {
  const test = grappleTest(bout, end, means, end.hold.using && technique);
  const contestOn = (martial: boolean) =>
    holdContest(bout, end.hold, technique, martial && allows(bout.attacker, technique));
  const [plain, martial] = [contestOdds(contestOn(false)).total, contestOdds(contestOn(true)).total];
  const overall = meanOverDie(100, (roll) => {
    if (!succeeds(roll, test.chance.total)) return 0;
    return roll <= (test.martialArts ?? 0) ? martial : plain;
  });
  const notes: Phrase[] = [
    say("D100.Note.rollFirst", { skill: means.name, chance: oddsFor(test) }),
    describeContest(contestOn(false)),
  ];
  if (martialOdds(test) && martial !== plain) {
    notes.push(
      say("D100.Note.martialContest", { chance: martialOdds(test), contest: describeContest(contestOn(true)) }),
    );
  }
  return {
    ...labelled(end, technique),
    odds: Sum.of(means.name, oddsOf(test.chance.total))
      .becomes(say("D100.Part.thenContest"), overall)
      .percentAbout(end.hold.holder, end.hold.victim),
    notes,
    *play() {
      const rolled = yield* rollTest(bout, test);
      if (!rolled.success) {
        endHold(bout, end);
        bout.story = say("D100.Story.losesHold", { attacker: end.hold.holder.name, defender: end.hold.victim.name });
        return undefined;
      }
      const now = rolled.martial && !end.hold.martial ? changeHold(bout, end, { martial: true }) : end;
      return yield* useHold(bout, now, technique, contestOn(rolled.martial));
    },
  };
}

function injuring(bout: D100Bout, end: HoldEnd, grapple: Means): Choice {
  const { hold } = end;
  const test = grappleTest(bout, end, grapple);
  const damage = (martial: boolean) => damageOf(bout, { ...grapple, damage: INJURY }, "success", martial);
  const chance = martialOdds(test);
  const names = { attacker: hold.holder.name, defender: hold.victim.name };
  return {
    ...labelled(end, "injure"),
    odds: oddsFor(test),
    notes: [
      say("Note.damage", { damage: describeDamage(damage(false)) }),
      ...(chance ? [say("D100.Note.martialDamage", { chance, damage: describeDamage(damage(true)) })] : []),
    ],
    *play() {
      const { success, martial } = yield* rollTest(bout, test);
      bout.story = say("D100.Story.failsToInjure", names);
      if (!success) return undefined;
      if (martial && !hold.martial) changeHold(bout, end, { martial });
      const deed = (bout.story = say("D100.Deed.injure", names));
      return yield* sendBlow(bout, bout.fighter(hold.victim), {
        deed,
        damage: yield* tellDamage(bout, damage(martial)),
        place: hold.place,
      });
    },
  };
}

function grappleTest(bout: D100Bout, { hold }: HoldEnd, means: Means, technique?: HoldTechnique): Test {
  const { attacker: fighter } = bout;
  const martialArts = technique ? martialArtsFor(fighter, means, technique) : martialArtsFor(fighter, means);
  return {
    fighter,
    label: means.name,
    chance: attackChance(bout, bout.fighter(hold.victim), means),
    martialArts,
    skill: means,
  };
}

/** The victim's STR against the holder's. */
function escapeContest(bout: D100Bout, { hold, name = "" }: HoldEnd, holder: D100Fighter, label: Phrase): EscapeRoll {
  const { attacker: victim } = bout;
  // A maneuver's hold comes of a martial roll.
  const edge = (fighter: D100Fighter) => ((hold.martial ?? hold.escape) ? [martialEdge(bout, fighter)] : []);
  const contest: Contest = {
    label,
    active: sumOf(victim, "str")
      .plusAll(edge(victim))
      .plus(name, hold.escape?.modifier ?? 0),
    passive: sumOf(holder, "str").plusAll(edge(holder)),
    modifier: bout.declaredNumber("modifier"),
    between: [victim, holder],
  };
  return { ...contestShown(contest), roll: () => rollContest(bout, contest) };
}

function contestShown(contest: Contest): Pick<Choice, "odds" | "notes"> {
  return { odds: contestOdds(contest).percentAbout(...contest.between), notes: [describeContest(contest)] };
}
