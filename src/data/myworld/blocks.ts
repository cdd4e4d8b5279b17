import { ARMOR_KINDS, RANGES } from "../../rules/myworld/fighter.ts";
import { FORMS, STYLE_METHODS } from "../../rules/myworld/style.ts";
import { MATERIALS } from "../../rules/myworld/tables.ts";
import { formula, lessons, oneOf, optionalWhole, personal, toggle, whole } from "../fields.ts";
import { maneuverFields } from "../maneuver-block.ts";

/** The MyWorld block of each item subtype. */
export const myworldBlocks = {
  weapon: () => ({
    damage: formula("1d6"),
    plus: whole(0, -10, 10),
    toHit: personal(whole(0, -20, 20)),
    damageBonus: personal(whole(0, -20, 20)),
    range: oneOf("MyWorld.Range", RANGES),
    twoHanded: toggle(),
    material: oneOf("MyWorld.Material", MATERIALS),
    breakable: toggle(true),
  }),

  armor: () => ({
    kind: oneOf("MyWorld.ArmorKind", ARMOR_KINDS),
    points: whole(1, 0, 20),
    plus: whole(0, -10, 10),
  }),

  style: () => ({
    form: oneOf("MyWorld.Form", FORMS),
    method: oneOf("MyWorld.Method", STYLE_METHODS),
    handStyle: toggle(),
    typedAc: optionalWhole(0, 20),
    typedAttacks: optionalWhole(1, 20),
    typedDamage: formula(),
    weapons: lessons({}),
    maneuvers: lessons({}),
  }),

  maneuver: () => maneuverFields(),
};
