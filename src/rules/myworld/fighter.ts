import type { Bout } from "../exchange/bout.ts";
import type { Fighter, Gear } from "../exchange/fighter.ts";
import type { AcPart } from "./armor-class.ts";
import type { MyWorldSettings } from "./settings.ts";
import type { Style } from "./style.ts";
import type { Material } from "./tables.ts";

export const RANGES = ["melee", "thrown", "missile"] as const;
export const ARMOR_KINDS = ["armor", "shield", "wornMagic"] as const;

/** What a fighter or a weapon adds to an attack. */
export interface Bonuses {
  toHit: number;
  damage: number;
}

export interface Weapon extends Gear {
  damage: string;
  /** Its magic, which adds to hit, to damage and to its own saves. */
  plus: number;
  /** The wielder's skill with it: a specialist's bonus, or a penalty for being unused to it. */
  skill: Bonuses;
  range: (typeof RANGES)[number];
  twoHanded: boolean;
  material: Material;
  breakable: boolean;
}

/** Armor, a shield, or a ring or the like. */
export interface Protection {
  kind: (typeof ARMOR_KINDS)[number];
  points: number;
  plus: number;
}

export interface MyWorldFighter extends Fighter {
  level: number;
  hitPoints: number;
  thac0: number;
  /** Against paralyzation. */
  save: number;
  /** The points by which each part improves AC, before maneuvers. */
  ac: Record<AcPart, number>;
  strength: Bonuses;
  /** Typed on the sheet, for every attack. */
  bonuses: Bonuses;
  /** Attacks in a round with a weapon that the style does not teach. */
  ownAttacks: number;
  /** Unarmed damage without a style. */
  unarmed: string;
  weapons: Weapon[];
  style?: Style | undefined;
}

export type MyWorldBout = Bout<MyWorldFighter, MyWorldSettings>;

/** The AC parts that come from what is worn. Only the best armor and the best shield count. */
export function wornParts(worn: readonly Protection[]) {
  const best = (kind: Protection["kind"], figure: "points" | "plus") => {
    const figures = worn.filter((piece) => piece.kind === kind).map((piece) => piece[figure]);
    // A cursed piece counts, however good the others are.
    return Math.max(0, ...figures) + Math.min(0, ...figures);
  };
  return {
    armor: best("armor", "points"),
    armorPlus: best("armor", "plus"),
    shield: best("shield", "points"),
    shieldPlus: best("shield", "plus"),
    wornMagic: worn.reduce((total, { kind, points, plus }) => total + (kind === "wornMagic" ? points + plus : 0), 0),
  };
}
