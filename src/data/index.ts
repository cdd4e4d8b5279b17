import { D100Data } from "./d100/fighter.ts";
import { ArmorData, ManeuverData, SkillData, StyleData, WeaponData } from "./items.ts";
import { MultiverserData } from "./multiverser/fighter.ts";
import { MyWorldData } from "./myworld/fighter.ts";

/** The data model of every subtype. The pack build checks its entries against these too. */
export const dataModels = {
  Actor: { d100: D100Data, myworld: MyWorldData, multiverser: MultiverserData },
  Item: { skill: SkillData, weapon: WeaponData, armor: ArmorData, style: StyleData, maneuver: ManeuverData },
};

/** A ruleset is an actor subtype. */
export const RULESETS = Object.keys(dataModels.Actor);
