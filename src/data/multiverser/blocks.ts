import { BASIC_ATTACKS, CATEGORIES } from "../../rules/multiverser/fighter.ts";
import { lessons, oneOf, optionalWhole, personal, text, toggle, whole } from "../fields.ts";
import { maneuverFields } from "../maneuver-block.ts";

/** The largest value that may be typed from a character paper. */
export const MOST_VALUE = 999;

const value = (initial = 0) => whole(initial, 0, MOST_VALUE);
const mod = () => whole(0, -100, 100);

/** The Multiverser block of each item subtype. */
export const multiverserBlocks = {
  weapon: () => ({
    /** Instead of the fighter's weapon skill. */
    skill: personal(optionalWhole(0, MOST_VALUE)),
    category: oneOf("Multiverser.Category", CATEGORIES, "damaging"),
    density: value(10),
    missile: toggle(),
  }),

  armor: () => ({ armorCover: value(), shieldCover: value(), magicCover: value(), pressureCover: value() }),

  style: () => ({
    baseChance: value(50),
    multiplier: whole(1, 1, 3),
    offensiveSitMod: mod(),
    defensiveSitMod: mod(),
    offensiveDamageMod: mod(),
    defensiveDamageMod: mod(),
    basicAttack: oneOf("Multiverser.BasicAttack", BASIC_ATTACKS),
    coverOnRoll: whole(100, 0, 100),
    coverOnDamage: whole(0, 0, 100),
    weapons: lessons({}),
    maneuvers: lessons({}),
  }),

  maneuver: () => ({
    baseChance: value(50),
    bias: text(),
    ...maneuverFields(),
    // Multiverser has no token roll.
    rollClass: oneOf("RollClass", ["none", "standard", "touch", "weapon"], "standard"),
    ignoresDensity: toggle(true),
  }),
};
