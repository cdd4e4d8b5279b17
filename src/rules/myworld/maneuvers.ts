import type { Choice } from "../exchange/choice.ts";
import { declaredModifier } from "../exchange/declarations.ts";
import { named } from "../exchange/fighter.ts";
import { inHand } from "../exchange/gear.ts";
import { whyCannotWield } from "../exchange/holds.ts";
import {
  type Attempt,
  attemptChoice,
  attemptsOf,
  beginAttempt,
  effectsOf,
  isAgainstFoe,
  useOf,
} from "../maneuvers/attempt.ts";
import { followEffects, suitsAim } from "../maneuvers/effects.ts";
import { teaches } from "../maneuvers/lessons.ts";
import { whyCannotUse } from "./body.ts";
import { offeringSave } from "./breakage.ts";
import { attackModifiers, hitTest, oddsFor, rollTest, type Test } from "./d20.ts";
import { describeDamage, effectDamage } from "./damage.ts";
import type { MyWorldBout, Weapon } from "./fighter.ts";
import { guardOf, toHitParts, tokenGuard } from "./guard.ts";

/** Every way in which the attacker might use an open maneuver. */
export function maneuverMoves(bout: MyWorldBout): Choice[] {
  const { attacker } = bout;
  const taught = inHand(attacker).filter((weapon) => teaches(attacker.style, "weapons", weapon));
  const styleWeapon = taught.find((weapon) => !whyCannotWield(attacker, weapon)) ?? taught[0];
  return attemptsOf(bout).map((attempt) => attempting(bout, attempt, styleWeapon));
}

function attempting(bout: MyWorldBout, attempt: Attempt, styleWeapon: Weapon | undefined): Choice {
  const { attacker } = bout;
  const { method } = attempt.maneuver;
  // A blow at worn armor is a blow at its wearer.
  const aim = attempt.aim === "armor" ? "person" : attempt.aim;
  const strikes = isAgainstFoe(attempt) || aim === "object";
  const weapon = strikes && method === "weapon" ? styleWeapon : undefined;
  const choice = attemptChoice(bout, attempt, { styleWeapon, handStyle: !!attacker.style?.handStyle });
  const test = testFor(bout, attempt, weapon);
  const damage = effectsOf(attempt, true)
    .filter((effect) => effect.kind === "damage" && effect.on === "foe" && effect.source !== "foeWeapon")
    .filter((effect) => suitsAim(effect, aim))
    .map((effect) => describeDamage(effectDamage(attacker, weapon, effect)));
  return {
    ...choice,
    odds: test && oddsFor(test),
    notes: [...damage, ...choice.notes],
    refusal: choice.refusal ?? (strikes ? whyCannotUse(attacker, weapon, method === "kick") : undefined),
    *play() {
      beginAttempt(bout, attempt);
      const { roll, success } = test ? yield* rollTest(bout, test) : { roll: 0, success: true };
      const details = { aim, roll, level: attacker.level, ...(weapon && { using: named(weapon) }) };
      return offeringSave(yield* followEffects(bout, useOf(bout, attempt, success, details)));
    },
  };
}

/** The hit roll, unless the maneuver has none or its foe is still to be named. */
function testFor(bout: MyWorldBout, attempt: Attempt, weapon: Weapon | undefined): Test | undefined {
  const { attacker, defender } = bout;
  const { rollClass, maneuver } = attempt;
  if (rollClass === "none") return undefined;
  const own = { label: maneuver.name, value: maneuver.modifier };

  if (!isAgainstFoe(attempt)) {
    // A token roll is no attack, so it neither gets nor uses up a modifier to the next one.
    const conditions = attacker.conditions.filter(({ until }) => attempt.aim === "object" || until !== "nextAttack");
    const modifiers = [...toHitParts({ ...attacker, conditions }, undefined, weapon), own, declaredModifier(bout)];
    return hitTest(bout, maneuver.name, tokenGuard(), modifiers);
  }
  if (!defender) return undefined;
  const guard = guardOf(defender, rollClass, attacker, inHand(defender)[0]);
  return hitTest(bout, maneuver.name, guard, [...attackModifiers(bout, defender, weapon), own]);
}
