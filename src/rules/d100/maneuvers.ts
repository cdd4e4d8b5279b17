import type { Choice } from "../exchange/choice.ts";
import { declaredModifier, RUNNING } from "../exchange/declarations.ts";
import { named } from "../exchange/fighter.ts";
import { Sum } from "../exchange/figure.ts";
import { parseFormula } from "../exchange/formula.ts";
import { inHand } from "../exchange/gear.ts";
import { modifiersTo } from "../exchange/modifiers.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import { type Attempt, attemptChoice, attemptsOf, beginAttempt, effectsOf, useOf } from "../maneuvers/attempt.ts";
import { followEffects, suitsAim } from "../maneuvers/effects.ts";
import type { Method } from "../maneuvers/maneuver.ts";
import { stoppingEarly } from "../maneuvers/stopping.ts";
import type { Use } from "../maneuvers/use.ts";
import { maneuverDamage } from "./arbiter.ts";
import { blowWith } from "./attack.ts";
import { isLocation, whyCannotUse } from "./body.ts";
import { describeContest } from "./contest.ts";
import { describeDamage } from "./damage.ts";
import { confront } from "./defence.ts";
import { disarmContest, weaponsToTake } from "./disarm.ts";
import { type D100Bout, type D100Fighter, isWeapon, type Means, type Skill, skillOf, SKILLS } from "./fighter.ts";
import { waiting } from "./maneuver-strike.ts";
import { attackChance, characteristicTest, martialOdds, oddsFor, rollTest, type Test } from "./skill-roll.ts";
import { allows, martialArts, martialEdge } from "./style.ts";

/** The natural attack that each method is rolled on; any other uses Fist/Punch. */
const SKILL_FOR: Partial<Record<Method, string>> = { kick: SKILLS.kick, lock: SKILLS.grapple, throw: SKILLS.grapple };

/** The damage of a Grapple, which has none of its own. */
const GRAPPLE_DAMAGE = "1d3";

/** Every maneuver that the attacker's style has opened, and what else those maneuvers allow. */
export function maneuverMoves(bout: D100Bout): Choice[] {
  const attempts = attemptsOf(bout).map((attempt) => attempting(bout, attempt));
  return [...attempts, ...stoppingEarly(bout), ...mindSaves(bout)];
}

function attempting(bout: D100Bout, attempt: Attempt): Choice {
  const { attacker } = bout;
  const { method, success } = attempt.maneuver;
  const styleWeapon = inHand(attacker).find((weapon) => allows(attacker, weapon));
  const natural = skillOf(attacker, SKILL_FOR[method] ?? SKILLS.fist);
  const means = method === "weapon" ? (styleWeapon ?? natural) : natural;
  const choice = attemptChoice(bout, attempt, { styleWeapon, handStyle: allows(attacker, "fist") });
  if (success.some(({ withRun }) => withRun)) choice.asks = [...bout.ruleset.declarations, RUNNING];
  if (attempt.rollClass === "none" || attempt.rollClass === "token") return { ...choice, ...alone(bout, attempt) };

  const used = means ?? fallBackSkill(attacker, attempt);
  return {
    ...choice,
    notes: [...damageToCome(bout, attempt, used), ...choice.notes, ...contestToCome(bout, attempt)],
    refusal: choice.refusal ?? whyCannotUse(attacker, used),
    ...onSkill(bout, attempt, used),
  };
}

/** A fighter who lacks the fitting skill rolls on Martial Arts. */
function fallBackSkill(fighter: D100Fighter, { maneuver: { name } }: Attempt): Skill {
  const skill: Skill = { id: "", key: "", name, chance: 0, base: 0, damage: "", limb: "none" };
  return { ...skill, ...skillOf(fighter, SKILLS.martialArts), chance: martialArts(fighter) };
}

/** What the maneuver's damage is worked out from. */
function forceOf(bout: D100Bout, means: Means): Pick<Use, "basic" | "using" | "level"> {
  const level = martialEdge(bout, bout.attacker).value;
  return {
    level,
    basic: parseFormula(means.damage || GRAPPLE_DAMAGE),
    ...(isWeapon(means) && { using: named(means) }),
  };
}

function damageToCome(bout: D100Bout, attempt: Attempt, means: Means): Phrase[] {
  return effectsOf(attempt, true)
    .filter((effect) => effect.kind === "damage" && effect.on === "foe" && suitsAim(effect, attempt.aim))
    .map((effect) =>
      say("Note.damage", { damage: describeDamage(maneuverDamage(bout.attacker, forceOf(bout, means), effect)) }),
    );
}

function contestToCome(bout: D100Bout, { rollClass }: Attempt): Phrase[] {
  const { defender } = bout;
  if (rollClass !== "weapon" || !defender) return [];
  return [describeContest(disarmContest(bout, defender, weaponsToTake(defender)[0], { martial: true }))];
}

/** No roll at all, or a plain Martial Arts roll. */
function alone(bout: D100Bout, attempt: Attempt): Pick<Choice, "odds" | "play"> {
  const { attacker: fighter } = bout;
  const { name, modifier } = attempt.maneuver;
  const chance = Sum.of(say("D100.martialArts"), martialArts(fighter))
    .plus(name, modifier)
    .plusAll([declaredModifier(bout)]);
  const test =
    attempt.rollClass === "none"
      ? undefined
      : { fighter, label: name, chance, skill: skillOf(fighter, SKILLS.martialArts) };
  return {
    odds: test && oddsFor(test),
    *play() {
      beginAttempt(bout, attempt);
      const { success, roll } = test ? yield* rollTest(bout, test) : { success: true, roll: 0 };
      const level = martialEdge(bout, fighter).value;
      return yield* followEffects(bout, useOf(bout, attempt, success, { roll, level }));
    },
  };
}

/** Rolled on the fitting skill; it works only if the roll is martial. */
function onSkill(bout: D100Bout, attempt: Attempt, means: Means): Pick<Choice, "odds" | "play"> {
  const { attacker: fighter } = bout;
  const { maneuver, rollClass } = attempt;
  // A blow at worn armor is a blow at its wearer.
  const aim = attempt.aim === "armor" ? "person" : attempt.aim;
  const foe = aim === "object" ? undefined : bout.defender;
  const aimedAt = bout.declaredText("aim");
  const place = isLocation(aimedAt) && !maneuver.place ? aimedAt : undefined;
  const precise = rollClass === "weapon" || !!place;
  const chance = attackChance(bout, foe, means, precise).plus(maneuver.name, maneuver.modifier);
  const test: Test = { fighter, label: maneuver.name, chance, martialArts: martialArts(fighter), skill: means };
  const hurts = (maneuver.method === "kick" || maneuver.method === "strike") && aim === "person";
  const odds = Sum.from(oddsFor(test)).becomes(say("D100.Part.mustBeMartial"), martialOdds(test));
  return {
    odds: odds.percentAbout(fighter),
    *play() {
      beginAttempt(bout, attempt);
      const rolled = yield* rollTest(bout, test);
      const use = useOf(bout, attempt, rolled.martial, {
        aim,
        roll: rolled.roll,
        ...forceOf(bout, means),
      });
      use.effects = use.effects.filter((effect) => effect.when === "afterwards" || suitsAim(effect, aim));
      if (rolled.success && !rolled.martial) {
        bout.tell(say("D100.Line.notMartial"));
        if (!hurts || !foe || !means.damage) return undefined;
        return yield* confront(bout, foe, blowWith(bout, means, { name: "defend", move: means.name, place }, rolled));
      }
      if (!rolled.success || !foe) return yield* followEffects(bout, use);
      const incoming = { name: "defend", move: maneuver.name, place: maneuver.place || place } as const;
      return yield* confront(bout, foe, { ...incoming, kind: "maneuver", use: waiting(use), rollClass, hurts });
    },
  };
}

/** POW×5 against charms, illusions and holding magic, for a fighter whose training adds to it. */
function mindSaves(bout: D100Bout): Choice[] {
  const { attacker } = bout;
  const training = modifiersTo(attacker, "mindSave");
  if (!training.length) return [];
  const label = say("Choice.mindSave");
  const pow = characteristicTest(attacker, "pow", bout.declaredNumber("modifier"));
  const test = { ...pow, label, chance: pow.chance.plusAll(training) };
  return [
    {
      id: "mindSave",
      group: "action",
      label,
      odds: oddsFor(test),
      plain: true,
      *play() {
        const { grade } = yield* rollTest(bout, test);
        bout.story = say("Story.rolls", { name: attacker.name, skill: label, result: say(`D100.Grade.${grade}`) });
        return undefined;
      },
    },
  ];
}
