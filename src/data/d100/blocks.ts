import { LOCATIONS } from "../../rules/d100/body.ts";
import { ASSISTS, HANDS, LIMBS, MOST, RANGES, type Technique, TECHNIQUES } from "../../rules/d100/fighter.ts";
import { ANY_LIMB } from "../../rules/d100/maneuver-strike.ts";
import { formula, lessons, level, oneOf, optionalWhole, personal, someOf, toggle, whole } from "../fields.ts";
import { maneuverFields } from "../maneuver-block.ts";

const { SchemaField } = foundry.data.fields;

/** The d100 block of each item subtype. */
export const d100Blocks = {
  skill: () => ({
    chance: optionalWhole(0, MOST.skill),
    base: whole(1, 0, MOST.skill),
    /** The base chance also has DEX this many times over. */
    dexTimes: whole(0, 0, 10),
    damage: formula(),
    limb: oneOf("D100.Limb", LIMBS),
  }),

  weapon: () => ({
    chance: personal(optionalWhole(0, MOST.skill)),
    base: whole(15, 0, MOST.skill),
    damage: formula("1d6"),
    armorPoints: whole(6, 0, MOST.armorPoints),
    hand: oneOf("D100.Hand", HANDS),
    range: oneOf("D100.Range", RANGES),
    pointed: toggle(),
    blunt: toggle(),
    metal: toggle(),
    longHafted: toggle(),
    shield: toggle(),
    assists: someOf("D100.Technique", ASSISTS),
  }),

  armor: () => ({
    armorPoints: whole(1, 0, MOST.armorPoints),
    covers: someOf("Place", LOCATIONS),
  }),

  style: () => ({
    rating: optionalWhole(0, MOST.skill),
    failedThrowLosesHold: toggle(),
    techniques: new SchemaField(
      Object.fromEntries(TECHNIQUES.map((technique) => [technique, level(optionalWhole(0, MOST.skill))])) as Record<
        Technique,
        ReturnType<typeof optionalWhole>
      >,
    ),
    weapons: lessons({ level: level(whole(1, 0, MOST.skill)) }),
    maneuvers: lessons({ level: level(whole(1, 0, MOST.skill)) }),
  }),

  maneuver: () => ({
    ...maneuverFields(),
    place: oneOf("Place", ["rolled", ANY_LIMB, ...LOCATIONS]),
  }),
};
