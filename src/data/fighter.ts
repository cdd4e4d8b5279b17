import { type Fighter, STANDING_DEFENCES } from "../rules/exchange/fighter.ts";
import type { Ledger } from "../rules/exchange/ledger.ts";
import type { Ruleset } from "../rules/exchange/ruleset.ts";
import { formatField, keyed, oneOf, text, toggle } from "./fields.ts";
import type { Possession } from "./items.ts";

const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

/** What an actor has in every ruleset. */
export function fighterFields() {
  const derived = () => new NumberField({ required: true, nullable: false, initial: 0 });
  return {
    format: formatField(),
    ledger: keyed<Ledger>(() => ({ entries: {}, folded: { actor: "", through: 0, tally: {} } })),
    /** Derived from the ledger. It is in the schema because Foundry lets a token bar edit only what is. */
    hp: new SchemaField({ value: derived(), max: derived() }),
    /** The id of a style item, or blank. */
    activeStyle: text(),
    standingDefence: oneOf("StandingDefence", STANDING_DEFENCES),
    humanoid: toggle(true),
    description: new HTMLField({ required: true }),
    notes: new HTMLField({ required: true }),
  };
}

/** What the actor's ledger and effects say of a fighter, whatever the ruleset. */
export type FighterState = Pick<
  Fighter,
  "id" | "name" | "tally" | "round" | "conditions" | "humanoid" | "standingDefence"
>;

/** What each ruleset's actor data model adds to `fighterFields`. */
export interface FighterModel<F extends Fighter = Fighter> {
  readonly ruleset: Ruleset<F>;
  /** Keys of the items in the system's packs that a new fighter comes with. */
  readonly startingItems: readonly string[];
  readonly hitPoints: number;
  /** The fighter as plain values, for the rules. */
  read(state: FighterState, items: readonly Possession[]): F;
}

/** Any ruleset's actor data, as shared code sees it. */
export type FighterData = FighterModel &
  foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof fighterFields>>;
