import { multiply, parseFormula } from "../exchange/formula.ts";
import { inHand } from "../exchange/gear.ts";
import { say } from "../exchange/phrase.ts";
import type { Arbiter } from "../maneuvers/use.ts";
import { breaks } from "./breakage.ts";
import { rollTest, saveTest } from "./d20.ts";
import { effectDamage, rollDamage } from "./damage.ts";
import type { MyWorldFighter } from "./fighter.ts";
import type { MyWorldSettings } from "./settings.ts";

/** How MyWorld settles a maneuver's saves, damage and breakage. */
export const arbiter: Arbiter<MyWorldFighter, MyWorldSettings> = {
  *save(bout, fighter, _save, modifier) {
    const test = saveTest(fighter, say("MyWorld.save"), [{ label: say("Part.modifier"), value: modifier }]);
    return (yield* rollTest(bout, test)).success;
  },

  damage(bout, use, effect) {
    const [theirs] = effect.source === "foeWeapon" && use.foe ? inHand(bout.fighter(use.foe)) : [];
    if (theirs) {
      const dice = multiply(parseFormula(theirs.damage || "0"), effect.times);
      return rollDamage({ dice, bonuses: [{ label: theirs.name, value: theirs.plus }] });
    }
    const user = bout.fighter(use.user);
    const weapon = user.weapons.find(({ id }) => id === use.using?.id);
    return rollDamage(effectDamage(user, weapon, effect));
  },

  breaks,
};
