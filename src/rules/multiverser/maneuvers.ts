import type { Choice } from "../exchange/choice.ts";
import { named } from "../exchange/fighter.ts";
import { inHand } from "../exchange/gear.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import {
  type Attempt,
  attemptChoice,
  attemptsOf,
  beginAttempt,
  effectsOf,
  isAgainstFoe,
  useOf,
} from "../maneuvers/attempt.ts";
import { followEffects } from "../maneuvers/effects.ts";
import { categoryAt, categoryName } from "./damage.ts";
import {
  type Cover,
  levelAt,
  type MultiverserBout,
  type MultiverserFighter,
  type MultiverserManeuver,
  styleWeaponOf,
} from "./fighter.ts";
import { catchesMissiles } from "./missile.ts";
import { intactCover } from "./protection.ts";
import { rollTest, testOf } from "./success-roll.ts";

/** Every way in which the attacker might try each open maneuver. */
export function maneuverMoves(bout: MultiverserBout): Choice[] {
  const attempts = attemptsOf(bout);
  return bout.attacker.maneuvers.flatMap((maneuver) =>
    attempts.filter((attempt) => attempt.maneuver === maneuver).map((attempt) => trying(bout, maneuver, attempt)),
  );
}

function trying(bout: MultiverserBout, maneuver: MultiverserManeuver, attempt: Attempt): Choice {
  const { attacker: fighter } = bout;
  const { rollClass, aim } = attempt;
  const foe = isAgainstFoe(attempt) ? bout.defender : undefined;
  const styleWeapon = styleWeaponOf(fighter);
  const using = maneuver.needs.includes("styleWeapon") ? styleWeapon : undefined;
  const armor = foe && aim === "armor" ? outermost(foe) : undefined;
  const weapon = foe && inHand(foe)[0];
  const { style } = fighter;
  const test = testOf(bout, { ...maneuver, fighter, foe, label: maneuver.name, style, rollClass, weapon });
  const choice = attemptChoice(bout, attempt, { styleWeapon, handStyle: false });
  const uncovered =
    foe && aim === "armor" && !armor ? say("Multiverser.Refusal.noCover", { name: foe.name }) : undefined;
  return {
    ...choice,
    odds: test.chance,
    notes: [say(`Multiverser.Roll.${rollClass}`), ...damageNote(attempt), ...choice.notes],
    refusal: catchesMissiles(maneuver) ? say("Multiverser.Refusal.onTheCard") : (choice.refusal ?? uncovered),
    *play() {
      beginAttempt(bout, attempt);
      const { roll, success } = yield* rollTest(bout, test);
      const use = useOf(bout, attempt, success, {
        roll,
        level: levelAt(maneuver),
        ...(using && { using: named(using) }),
        ...(armor && { thing: named(armor) }),
      });
      return yield* followEffects(bout, use);
    },
  };
}

/** What an attack on cover strikes: the piece with the most armor, or failing that the first. */
function outermost(foe: MultiverserFighter): Cover | undefined {
  return intactCover(foe).sort((a, b) => b.armorCover + b.pressureCover - a.armorCover - a.pressureCover)[0];
}

function damageNote(attempt: Attempt): Phrase[] {
  const damage = effectsOf(attempt, true).find(({ kind, source }) => kind === "damage" && source === "basic");
  const category = damage && attempt.aim === "person" && categoryAt(damage.times);
  return category ? [categoryName(category)] : [];
}
