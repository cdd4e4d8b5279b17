import type { Grip, HolderFreedom, Modifier, Status } from "../exchange/condition.ts";
import type { Named } from "../exchange/fighter.ts";

/** What a maneuver is rolled against. */
export const ROLL_CLASSES = ["none", "standard", "touch", "token", "weapon"] as const;
export type RollClass = (typeof ROLL_CLASSES)[number];

export const METHODS = [
  "kick",
  "lock",
  "movement",
  "push",
  "strike",
  "throw",
  "vitalArea",
  "weapon",
  "training",
] as const;
export type Method = (typeof METHODS)[number];

/** Preconditions that only the table can judge. They are shown before the roll and reported on the card. */
export const TABLE_NEEDS = ["run", "foeBehind", "range", "cloth", "missile", "concentration"] as const;

export const NEEDS = [
  ...TABLE_NEEDS,
  "sole",
  "oneAttack",
  "oncePerRound",
  "oncePerDay",
  "humanoid",
  "armedFoe",
  "styleWeapon",
  "noArmor",
  "prone",
] as const;
export type Need = (typeof NEEDS)[number];

export const AIMS = ["person", "weapon", "armor", "object"] as const;
export type Aim = (typeof AIMS)[number];

export const EFFECT_KINDS = [
  "damage",
  "hold",
  "condition",
  "modifier",
  "fall",
  "push",
  "disarm",
  "break",
  "loseAttacks",
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** `afterwards` effects wait for the timed effect before them to run its course. */
export const OCCASIONS = ["always", "person", "thing", "afterwards"] as const;
export const SAVES = ["none", "body", "agility"] as const;
export const DURATIONS = ["untilEnded", "rounds", "nextAttack", "fight", "day"] as const;
export const LOSSES = ["next", "round", "initiative"] as const;
export const DAMAGE_SOURCES = ["basic", "dice", "foeWeapon"] as const;
export const DIRECTIONS = ["away", "leap"] as const;

export type Save = Exclude<(typeof SAVES)[number], "none">;

/** One thing that a maneuver does. Every effect has every field; each kind reads those that `EFFECT_FIELDS` lists. */
export interface Effect {
  kind: EffectKind;
  on: "foe" | "user";
  when: (typeof OCCASIONS)[number];
  /** Effects that name an option happen only if the user picks it. */
  option: string;
  /** A save cancels the effect. One roll serves all of a maneuver's effects that name it. */
  save: (typeof SAVES)[number];
  saveModifier: number;

  /** An amount of damage, feet or rounds: `dice` × `times`, plus `perLevel` × level, plus the hit roll ÷ `rollDivisor`. */
  dice: string;
  times: number;
  perLevel: number;
  rollDivisor: number;

  source: (typeof DAMAGE_SOURCES)[number];
  lasts: (typeof DURATIONS)[number];
  status: Status;
  /** The condition ends the status instead of causing it. */
  removes: boolean;
  modifiers: Modifier[];
  grip: Grip;
  holderMay: HolderFreedom;
  direction: (typeof DIRECTIONS)[number];
  /** Feet added by a run or a charge. */
  withRun: number;
  /** A fall happens only after a push of more than this many feet. */
  beyond: number;
  breaksMetal: boolean;
  loses: (typeof LOSSES)[number];
}

export const BLANK_EFFECT: Effect = {
  kind: "damage",
  on: "foe",
  when: "always",
  option: "",
  save: "none",
  saveModifier: 0,
  dice: "",
  times: 1,
  perLevel: 0,
  rollDivisor: 0,
  source: "basic",
  lasts: "untilEnded",
  status: "stun",
  removes: false,
  modifiers: [],
  grip: "grasp",
  holderMay: "anything",
  direction: "away",
  withRun: 0,
  beyond: 0,
  breaksMetal: false,
  loses: "next",
};

const DURATION_FIELDS = ["lasts", "dice", "times", "perLevel", "rollDivisor"] as const;

/** The fields that each kind reads, besides who, when, the option and the save. */
export const EFFECT_FIELDS: Record<EffectKind, readonly (keyof Effect)[]> = {
  damage: ["source", "dice", "times", "perLevel"],
  hold: ["grip", "holderMay", "modifiers", ...DURATION_FIELDS],
  condition: ["status", "removes", ...DURATION_FIELDS],
  modifier: ["modifiers", ...DURATION_FIELDS],
  fall: ["beyond"],
  push: ["direction", "dice", "times", "perLevel", "rollDivisor", "withRun"],
  disarm: [],
  break: ["breaksMetal", "dice", "times", "perLevel"],
  loseAttacks: ["loses"],
};

/** How the victim of a maneuver's hold gets free. */
export interface Escape {
  rollClass: RollClass;
  /** Added to the victim's roll, so usually negative. */
  modifier: number;
}

/** A special maneuver, as one ruleset plays it. */
export interface Maneuver extends Named {
  key: string;
  rollClass: RollClass;
  method: Method;
  /** Its modifiers apply by themselves. */
  constant: boolean;
  /** Added to its roll. */
  modifier: number;
  needs: Need[];
  /** What it may be aimed at; none, if there is no choice. */
  aims: Aim[];
  /** Where it strikes, in a ruleset with hit locations; left out, it is rolled or aimed. */
  place?: string;
  success: Effect[];
  failure: Effect[];
  escape: Escape;
}
