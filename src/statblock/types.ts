import type { Characteristic } from "../rules/d100/base.ts";

export type { Characteristic };

/** A skill under the name that the block gives it. */
export interface ParsedSkill {
  name: string;
  chance: number;
}

/** An entry that has damage, or stands under a heading such as "Weapons". */
export interface ParsedAttack extends ParsedSkill {
  /** The basic damage, such as "1d4+2", without the damage bonus. Absent unless the block gives one plain sum. */
  damage?: string;
  /** How much of the damage bonus was written into the damage, if any. */
  bonus?: "full" | "half";
  /** Uses in a round, as in "Claw (x2)". */
  perRound?: number;
}

/** One fighter. What the block does not state is absent. */
export interface ParsedFighter {
  /** Empty if the block has none. */
  name: string;
  characteristics: Partial<Record<Characteristic, number>>;
  hitPoints?: number;
  /** As stated: "+1d4", "-1" or "0". */
  damageBonus?: string;
  armor?: { points: number; description?: string };
  style?: string;
  attacksPerRound?: number;
  attacks: ParsedAttack[];
  skills: ParsedSkill[];
  /** The characteristics are on the 7th-edition scale, five times the usual one. */
  percentile: boolean;
  /** Text that was recognised but says more than the fields above can hold, such as "SAN 60", verbatim. */
  notes: string[];
  /** Text in this fighter's block that was not understood, or whose reading is in doubt, verbatim. */
  unread: string[];
}

/** The reading of a whole paste. */
export interface ParsedStatBlock {
  fighters: ParsedFighter[];
  /** All that was not understood, in order: each fighter's `unread`, and any text that belongs to no fighter. */
  unread: string[];
}
