import type { Term } from "./damage.ts";
import type { Characteristic, ParsedFighter } from "./types.ts";

/** What the entries under a heading are. */
export type Section = "attacks" | "skills" | "prose" | "none";

/** A skill or an attack, before the fighter's damage bonus is known. */
export interface Entry {
  kind: "entry";
  name: string;
  chance: number;
  attack: boolean;
  damage?: Term[];
  perRound?: number;
  style?: string;
}

/** The values of a fighter that stand behind a label, apart from the scores. */
export type Details = Pick<ParsedFighter, "damageBonus" | "armor" | "style" | "attacksPerRound">;

/** What a stretch of text says. */
export type Meaning = (
  | Entry
  | { kind: "score"; key: Characteristic | "hitPoints"; value: number }
  | { kind: "detail"; details: Details }
  | { kind: "heading"; section: Section }
  | { kind: "name" | "row"; name: string }
  | { kind: "text"; words: string }
  /** An aside is known but has no field, like "SAN 60". Prose is not understood, and cannot be a name either. */
  | { kind: "aside" | "prose" }
) & {
  /** The text says more than was taken from it, so it goes in the notes too. */
  noted?: boolean;
  /** Only a 7th-edition block writes this. */
  seventh?: boolean;
};

/** A meaning, and where in the plain text it ends. */
export type Reading = Meaning & { end: number };

/** A stretch of the paste. Every word of the paste is in one piece. */
export type Piece = Meaning & {
  verbatim: string;
  /** Blank lines are not counted. */
  line: number;
  opens?: "line" | "paragraph";
};
