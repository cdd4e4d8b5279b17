import { signed } from "../exchange/describe.ts";
import type { Dice } from "../exchange/formula.ts";
export const CHARACTERISTICS = ["str", "con", "siz", "int", "pow", "dex", "app", "edu"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Characteristics = Record<Characteristic, number>;

export type Grade = "critical" | "special" | "success" | "failure" | "fumble";

/** Whether a d100 roll makes its chance. */
export function succeeds(roll: number, chance: number): boolean {
  return roll <= oddsOf(chance);
}

/** How well a d100 roll does against a chance. */
export function grade(roll: number, chance: number): Grade {
  if (!succeeds(roll, chance)) return roll >= firstFumble(chance) ? "fumble" : "failure";
  if (roll <= Math.ceil(chance / 20)) return "critical";
  return roll <= Math.ceil(chance / 5) ? "special" : "success";
}

/** 96 at a chance of up to 20, and one higher for each further 20. */
function firstFumble(chance: number): number {
  return Math.min(100, 95 + Math.max(1, Math.ceil(chance / 20)));
}

/** The percentage of rolls that succeed: 01 always does, and 96-00 never. */
export function oddsOf(chance: number): number {
  return Math.max(1, Math.min(chance, 95));
}

/** The dice of the damage bonus, if there is one. */
export function bonusDice(strPlusSiz: number): Dice | undefined {
  if (strPlusSiz <= 12) return { count: -1, faces: 6 };
  if (strPlusSiz <= 16) return { count: -1, faces: 4 };
  if (strPlusSiz <= 24) return undefined;
  if (strPlusSiz <= 32) return { count: 1, faces: 4 };
  return { count: 1 + Math.ceil(Math.max(0, strPlusSiz - 40) / 16), faces: 6 };
}

/** The damage bonus as a signed formula, or "0". */
export function damageBonus(strPlusSiz: number): string {
  const dice = bonusDice(strPlusSiz);
  return dice ? `${signed(dice.count)}d${dice.faces}` : "0";
}

/** The active side's percentage in a contest. */
export function resistanceChance(active: number, passive: number): number {
  return Math.min(100, Math.max(0, 50 + 5 * (active - passive)));
}

export function hitPointsFrom({ con, siz }: Pick<Characteristics, "con" | "siz">): number {
  return Math.ceil((con + siz) / 2);
}
