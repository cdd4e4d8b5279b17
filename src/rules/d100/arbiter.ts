import { type Rolling, rollSum } from "../exchange/dice.ts";
import { Sum } from "../exchange/figure.ts";
import { multiply, multiplyDice, parseFormula } from "../exchange/formula.ts";
import { say } from "../exchange/phrase.ts";
import type { Effect } from "../maneuvers/maneuver.ts";
import { type Arbiter, REFEREES_CALL, type Use } from "../maneuvers/use.ts";
import { bonusOf, type Damage, rollDamage } from "./damage.ts";
import { weaponsToTake } from "./disarm.ts";
import type { D100Bout, D100Fighter } from "./fighter.ts";
import { armorPointsLeft } from "./parry.ts";
import type { D100Settings } from "./settings.ts";
import { characteristicTest, rollTest } from "./skill-roll.ts";

/** How d100 settles a maneuver's saves, damage and breakage. */
export const arbiter: Arbiter<D100Fighter, D100Settings> = {
  *save(bout, fighter, save, modifier) {
    return (yield* rollTest(bout, characteristicTest(fighter, save === "agility" ? "dex" : "con", modifier))).success;
  },

  *damage(bout, use, effect) {
    if (effect.source !== "foeWeapon") return yield* ownDamage(bout, use, effect);
    const [weapon] = use.foe ? weaponsToTake(bout.fighter(use.foe)) : [];
    return weapon?.damage ? yield* rollSum(parseFormula(weapon.damage)) : Sum.of(say("Part.unarmed"), 0);
  },

  *breaks(bout, use, effect) {
    const holder = use.foe && bout.fighter(use.foe);
    const weapon = holder?.weapons.find(({ id }) => id === use.thing?.id);
    if (!holder || !weapon) return REFEREES_CALL;
    if (weapon.metal && !effect.breaksMetal) {
      bout.tell(say("Line.metal", { thing: weapon.name }));
      return false;
    }
    const damage = yield* ownDamage(bout, use, { ...effect, source: effect.dice ? "dice" : "basic" });
    const points = Sum.of(weapon.name, armorPointsLeft(holder, weapon));
    bout.tell(
      say("D100.Line.breakage", {
        damage: damage.outcomeAbout(use.user),
        points: points.about(holder),
        weapon: weapon.name,
      }),
    );
    return damage.total > points.total;
  },
};

/** ×1 is the martial two dice of the natural attack, ×2 three, ×3 four. A weapon does its own damage. */
export function maneuverDamage(
  user: D100Fighter,
  use: Pick<Use, "basic" | "using" | "level">,
  { source, dice, times, perLevel }: Effect,
): Damage {
  const natural = use.basic && multiplyDice(use.basic, use.using ? times : times + 1);
  const basic = source === "basic" && natural ? natural : multiply(parseFormula(dice || "0"), times);
  const bonus = bonusOf(user);
  return { basic: { ...basic, flat: basic.flat + perLevel * use.level }, ...(bonus && { bonus }) };
}

function ownDamage(bout: D100Bout, use: Use, effect: Effect): Rolling<Sum> {
  return rollDamage(maneuverDamage(bout.fighter(use.user), use, effect));
}
