export type { MultiverserFighter } from "./fighter.ts";
export { ruleset } from "./ruleset.ts";
export type { MultiverserSettings } from "./settings.ts";
