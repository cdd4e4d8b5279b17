import type { Ruleset } from "../exchange/ruleset.ts";

/** The referee's standing calls, and the arithmetic that is ours and not the book's. */
export interface MultiverserSettings {
  /** Magic and psionic cover still counts against a touch roll. */
  keepMagicCover: boolean;
  /** So does technology that keeps pressure off its wearer. */
  keepPressureCover: boolean;
  /** What the roll is divided by for each category of damage. */
  annoyingDivisor: number;
  damagingDivisor: number;
  dangerousDivisor: number;
  lethalDivisor: number;
}

export const SETTINGS: Ruleset<never, MultiverserSettings>["settings"] = {
  keepMagicCover: { initial: true },
  keepPressureCover: { initial: true },
  annoyingDivisor: { initial: 20 },
  damagingDivisor: { initial: 10 },
  dangerousDivisor: { initial: 5 },
  lethalDivisor: { initial: 2 },
};
