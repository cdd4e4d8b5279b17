import { D100Data } from "./d100/fighter.ts";
import { ArmorData, ManeuverData, SkillData, StyleData, WeaponData } from "./items.ts";

/** The data model of every subtype. The pack build checks its entries against these too. */
export const dataModels = {
  Actor: { d100: D100Data },
  Item: { skill: SkillData, weapon: WeaponData, armor: ArmorData, style: StyleData, maneuver: ManeuverData },
};
