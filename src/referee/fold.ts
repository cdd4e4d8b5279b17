import { clockOf, combatOf } from "../documents/situation.ts";
import { deletion } from "../platform/generation.ts";
import { entriesOf, foldingOf } from "../rules/exchange/ledger.ts";

/** The present round is spared only up to this many entries, since a combat may be left running for weeks. */
const MOST_ENTRIES = 120;

/** Folds an actor's old entries into its totals, if that is due. Every card must have been settled first. */
export async function foldLedger(actor: Actor.Implementation): Promise<void> {
  const { ledger, uuid } = actor;
  const spared = entriesOf(ledger, uuid).length > MOST_ENTRIES ? undefined : clockOf(combatOf(actor));
  const folding = foldingOf(ledger, uuid, spared);
  if (!folding) return;
  const update: Record<string, unknown> = { "system.ledger.folded": folding.folded };
  for (const id of folding.ids) Object.assign(update, deletion("system.ledger.entries", id));
  await actor.update(update);
}
