import type { Blow } from "../exchange/blow.ts";
import type { Bout } from "../exchange/bout.ts";
import type { Rolling } from "../exchange/dice.ts";
import type { Fighter, Named } from "../exchange/fighter.ts";
import type { Sum } from "../exchange/figure.ts";
import type { Formula } from "../exchange/formula.ts";
import type { Aim, Effect, Escape, Save } from "./maneuver.ts";

/** One use of a maneuver, after its roll. It is plain data, so that it can wait on a card for the referee. */
export interface Use {
  name: string;
  user: Named;
  foe?: Named | undefined;
  aim: Aim;
  /** The foe's weapon or armor that it was aimed at. */
  thing?: Named | undefined;
  /** The weapon that the user made it with. */
  using?: Named | undefined;
  roll: number;
  level: number;
  running?: boolean;
  /** It happens as a round begins, so that round is the first of any duration. */
  asRoundBegins?: boolean;
  escape?: Escape;
  /** The damage that a `basic` effect multiplies. */
  basic?: Formula;
  /** What the ruleset already knows of the blow on the foe: its place, a parry and so on. */
  blow?: Partial<Blow>;
  /** The effects still to come. */
  effects: Effect[];
  /** Saves and breakages decided so far. */
  verdicts?: Record<string, boolean>;
  /** Feet that the foe has been pushed. */
  pushed?: number;
  /** Damage so far, which lands last. */
  dealt?: Blow;
}

/** What a ruleset returns instead of an answer to leave the question to the referee. */
export const REFEREES_CALL = "call";

export type Verdict = boolean | typeof REFEREES_CALL;

/** The parts of a maneuver's effects that each ruleset works out in its own way. */
export interface Arbiter<F extends Fighter = Fighter, Settings = unknown> {
  /** Whether the fighter saves. */
  save(bout: Bout<F, Settings>, fighter: F, save: Save, modifier: number): Rolling<Verdict> | Verdict;
  damage(bout: Bout<F, Settings>, use: Use, effect: Effect): Rolling<Sum> | Sum;
  /** Whether `use.thing`, or else the loose object that it was aimed at, breaks. */
  breaks(bout: Bout<F, Settings>, use: Use, effect: Effect): Rolling<Verdict> | Verdict;
}
