import type { RollMode } from "../platform/generation.ts";
import type { Named } from "../rules/exchange/fighter.ts";
import type { Phrase } from "../rules/exchange/phrase.ts";
import type { Exchange, Step } from "../rules/exchange/steps.ts";
import { formatField, keyed, toggle } from "./fields.ts";

/** A step as the referee wrote it. */
export interface WrittenStep extends Step {
  /** Its place among the entries of the actors that it changes. */
  at: number;
  /** The request that it answered, if it is the first step of that answer. */
  request?: string;
}

/** How an exchange began. It is written once. */
export interface Opening extends Omit<Exchange, "steps"> {
  /** The user who asked. */
  asker: string;
  mode: RollMode;
  /** Whom the asker had targeted, if more than one. */
  targets?: Named[];
  /** The id of the attacker's maneuver, whose description the card shows. */
  maneuver?: string;
  /** It was the passing of time, and no user, that asked. */
  timed?: true;
}

function exchangeSchema() {
  return {
    format: formatField(),
    opening: keyed<Opening>(() => ({ attacker: { id: "", name: "" }, asker: "", mode: "public" })),
    steps: keyed<Record<string, WrittenStep>>(() => ({})),
    undone: toggle(),
  };
}

function checkSchema() {
  return {
    format: formatField(),
    told: keyed<{ story?: Phrase | undefined; lines: Phrase[] }>(() => ({ lines: [] })),
  };
}

/** The card of an exchange. Only one that a referee wrote is trusted. */
export class ExchangeData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof exchangeSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = exchangeSchema;
}

/** The card of a plain roll. Its author wrote it, and nothing is ever applied from it. */
export class CheckData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof checkSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = checkSchema;
}
