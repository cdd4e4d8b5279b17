import type { Choice } from "../exchange/choice.ts";
import { named } from "../exchange/fighter.ts";
import { Sum } from "../exchange/figure.ts";
import { parseFormula } from "../exchange/formula.ts";
import { inHand } from "../exchange/gear.ts";
import { say } from "../exchange/phrase.ts";
import { type Attempt, attemptChoice, attemptsOf, beginAttempt, useOf } from "../maneuvers/attempt.ts";
import { followEffects } from "../maneuvers/effects.ts";
import type { Method } from "../maneuvers/maneuver.ts";
import { blowWith } from "./attack.ts";
import { isLocation, whyCannotUse } from "./body.ts";
import { confront } from "./defence.ts";
import { type D100Bout, isWeapon, type Means, skillOf, SKILLS } from "./fighter.ts";
import { attackChance, martialOdds, oddsFor, rollTest, type Test } from "./skill-roll.ts";
import { allows, martialArts, martialEdge } from "./style.ts";

/** The natural attack that each method is rolled on; any other uses Fist/Punch. */
const SKILL_FOR: Partial<Record<Method, string>> = { kick: SKILLS.kick, lock: SKILLS.grapple, throw: SKILLS.grapple };

/** The damage of a Grapple, which has none of its own. */
const GRAPPLE_DAMAGE = "1d3";

export function maneuverMoves(bout: D100Bout): Choice[] {
  const { attacker } = bout;
  const styleWeapon = inHand(attacker).find((weapon) => allows(attacker, weapon));
  const training = { styleWeapon, handStyle: allows(attacker, "fist") };
  return attemptsOf(bout).map((attempt) => {
    const { method } = attempt.maneuver;
    const natural = skillOf(attacker, SKILL_FOR[method] ?? SKILLS.fist);
    const means = method === "weapon" ? (styleWeapon ?? natural) : natural;
    const choice = attemptChoice(bout, attempt, training);
    if (attempt.rollClass === "none" || attempt.rollClass === "token" || !means)
      return { ...choice, ...alone(bout, attempt) };
    return { ...choice, refusal: choice.refusal ?? whyCannotUse(attacker, means), ...onSkill(bout, attempt, means) };
  });
}

/** No roll at all, or a plain Martial Arts roll. */
function alone(bout: D100Bout, attempt: Attempt): Pick<Choice, "odds" | "play"> {
  const { attacker: fighter } = bout;
  const { name, modifier } = attempt.maneuver;
  const chance = Sum.of(say("D100.martialArts"), martialArts(fighter))
    .plus(name, modifier)
    .plus(say("Part.modifier"), bout.declaredNumber("modifier"));
  const test =
    attempt.rollClass === "none"
      ? undefined
      : { fighter, label: name, chance, skill: skillOf(fighter, SKILLS.martialArts) };
  return {
    odds: test && oddsFor(test),
    *play() {
      beginAttempt(bout, attempt);
      const { success, roll } = test ? yield* rollTest(bout, test) : { success: true, roll: 0 };
      return yield* followEffects(
        bout,
        useOf(bout, attempt, success, { roll, level: martialEdge(bout, fighter).value }),
      );
    },
  };
}

/** Rolled on the fitting skill; it works only if the roll is martial. */
function onSkill(bout: D100Bout, attempt: Attempt, means: Means): Pick<Choice, "odds" | "play"> {
  const { attacker: fighter } = bout;
  const { maneuver, rollClass, aim } = attempt;
  const foe = aim === "object" ? undefined : bout.defender;
  const aimedAt = bout.declaredText("aim");
  const place = isLocation(aimedAt) && !maneuver.place ? aimedAt : undefined;
  const chance = attackChance(bout, foe, means, rollClass === "weapon" || !!place).plus(
    maneuver.name,
    maneuver.modifier,
  );
  const test: Test = { fighter, label: maneuver.name, chance, martialArts: martialArts(fighter), skill: means };
  const hurts = (maneuver.method === "kick" || maneuver.method === "strike") && aim === "person";
  return {
    odds: Sum.from(oddsFor(test)).becomes(say("D100.Part.mustBeMartial"), martialOdds(test)).percentAbout(fighter),
    *play() {
      beginAttempt(bout, attempt);
      const rolled = yield* rollTest(bout, test);
      const use = useOf(bout, attempt, rolled.martial, {
        roll: rolled.roll,
        level: martialEdge(bout, fighter).value,
        basic: parseFormula(means.damage || GRAPPLE_DAMAGE),
        ...(isWeapon(means) && { using: named(means) }),
      });
      if (rolled.success && !rolled.martial) {
        bout.tell(say("D100.Line.notMartial"));
        if (!hurts || !foe || !means.damage) return undefined;
        return yield* confront(bout, foe, blowWith(bout, means, { name: "defend", move: means.name, place }, rolled));
      }
      if (!rolled.success || !foe) return yield* followEffects(bout, use);
      const where = maneuver.place || place;
      return yield* confront(bout, foe, {
        name: "defend",
        kind: "maneuver",
        move: maneuver.name,
        place: where,
        use,
        rollClass,
        hurts,
      });
    },
  };
}
