export { type AcPart, type AcParts, armorClass, type ArmorClass, numberToHit } from "./armor-class.ts";
export type { MyWorldFighter } from "./fighter.ts";
export { ruleset } from "./ruleset.ts";
export type { MyWorldSettings } from "./settings.ts";
