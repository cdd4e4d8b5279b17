import type { RollClass } from "../maneuvers/maneuver.ts";

export const AC_PARTS = [
  "armor",
  "armorPlus",
  "shield",
  "shieldPlus",
  "hide",
  "natural",
  "dexOrClass",
  "style",
  "wornMagic",
  "otherMagic",
] as const;

export type AcPart = (typeof AC_PARTS)[number];

/** Each part is the points by which it improves AC. A weapon's AC also needs its holder's `thac0` and `toHit`. */
export type AcParts = Partial<Record<AcPart | "thac0" | "toHit", number>>;

export interface ArmorClass {
  total: number;
  /** The AC before any part improves it. */
  base: number;
  /** The parts, other than those of 0, that count against this roll class, and those that do not. */
  counted: AcPart[];
  setAside: AcPart[];
}

const UNARMORED = 10;

/** A weapon's base AC is the one that its holder hits on this roll. */
export const EVEN_ROLL = 11;

const COUNTS: Record<RollClass, readonly AcPart[]> = {
  none: [],
  standard: AC_PARTS,
  touch: AC_PARTS.filter((part) => part !== "armor" && part !== "hide"),
  token: [],
  weapon: ["dexOrClass", "style", "otherMagic"],
};

/** The AC that a roll of this class is made against. */
export function armorClass(rollClass: RollClass, parts: AcParts = {}): ArmorClass {
  if (!Object.hasOwn(COUNTS, rollClass)) {
    throw new RangeError(`"${rollClass}" is not one of the roll classes ${Object.keys(COUNTS).join(", ")}.`);
  }
  const { thac0 = 0, toHit = 0 } = parts;
  const base = rollClass === "weapon" ? thac0 - EVEN_ROLL - toHit : UNARMORED;
  const present = AC_PARTS.filter((part) => parts[part]);
  const counted = present.filter((part) => COUNTS[rollClass].includes(part));
  const total = counted.reduce((ac, part) => ac - (parts[part] ?? 0), base);
  return { total, base, counted, setAside: present.filter((part) => !counted.includes(part)) };
}

/** What a d20 and its modifiers must reach. The table repeats 20 five times before it goes on to 21. */
export function numberToHit(thac0: number, armorClass: number): number {
  const needed = thac0 - armorClass;
  return needed <= 20 ? needed : Math.max(20, needed - 5);
}
