import type { WrittenStep } from "../data/cards.ts";
import { type Card, cardOf, liveSteps } from "../documents/cards.ts";
import { addConditions, removeEffects, showWoundStatuses } from "../documents/conditions.ts";
import { isNewer } from "../documents/format.ts";
import { actorAt } from "../platform/actors.ts";
import type { Changes } from "../rules/exchange/changes.ts";
import type { Condition } from "../rules/exchange/condition.ts";
import { entriesOf, type Entry, isFolded } from "../rules/exchange/ledger.ts";
import { throwUnlessDeciding, whileThere } from "./deciding-tab.ts";

const ENTRIES = "system.ledger.entries";

/**
 * Brings the actors into line with a card: adds the entries that its live steps lack, and voids those of any other.
 * It does nothing when they already agree, so it is safe to run again after any interruption.
 */
export async function settle(card: Card): Promise<void> {
  for (const actor of fightersIn(card).filter((each) => !isYoungerThan(each, card))) {
    await whileThere(
      () => actorAt(actor.uuid),
      () => settleActor(actor, card),
    );
  }
}

/** Settles the message with this id as it is now, if it is a card. */
export async function settleCard(id: string): Promise<void> {
  const message = game.messages.get(id);
  const card = message && !isNewer(message) ? cardOf(message) : undefined;
  if (card) await settle(card);
}

/** Everyone whom a card names or changes, and who can still be written to. */
export function fightersIn({ attacker, written }: Card): Actor.Implementation[] {
  const named = written.flatMap(({ foe, changes }) => [foe?.id, ...changes.map(({ fighter }) => fighter)]);
  return [...new Set([attacker.id, ...named])]
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .filter((actor) => actor.isFighter && !isNewer(actor));
}

/** An actor imported again under its old id has had no part in older cards. */
function isYoungerThan({ _stats }: Actor.Implementation, { message }: Card): boolean {
  return (_stats.createdTime ?? 0) > (message._stats.modifiedTime ?? Infinity);
}

async function settleActor(actor: Actor.Implementation, card: Card): Promise<void> {
  const { ledger, uuid } = actor;
  const live = liveSteps(card);
  const stale = entriesOf(ledger, uuid)
    .filter(
      (entry) =>
        entry.card === card.id && entry.actor === uuid && !entry.void && !live.some(({ id }) => id === entry.id),
    )
    .reverse();
  const missing = live
    .filter(({ id, at }) => !(id in ledger.entries) && !isFolded(ledger, uuid, at))
    .flatMap((step) => step.changes.filter(({ fighter }) => fighter === uuid).map((changes) => ({ step, changes })));
  if (!stale.length && !missing.length) return;

  // Effects go first: until the entry is written, the step still counts as missing.
  const effects = new Map<string, Condition | undefined>();
  for (const { began = [], ended = [] } of stale) {
    for (const id of began) effects.set(id, undefined);
    for (const condition of ended) effects.set(condition.id, condition);
  }
  for (const { began = [], ended = [] } of missing.map(({ changes }) => changes)) {
    for (const { id } of ended) effects.set(id, undefined);
    for (const condition of began) effects.set(condition.id, condition);
  }
  await removeEffects(
    actor,
    [...effects.keys()].filter((id) => !effects.get(id)),
  );
  throwUnlessDeciding();
  await addConditions(
    actor,
    [...effects.values()].filter((condition) => !!condition),
  );

  const update: Record<string, unknown> = {};
  for (const { id } of stale) update[`${ENTRIES}.${id}.void`] = true;
  for (const { step, changes } of missing) update[`${ENTRIES}.${step.id}`] = entryFor(card, step, changes);
  throwUnlessDeciding();
  await actor.update(update);
  throwUnlessDeciding();
  await showWoundStatuses(actor);
}

function entryFor(
  { id: card, clock }: Card,
  { at }: WrittenStep,
  { fighter: actor, tally, round, began, ended }: Changes,
): Entry {
  return {
    at,
    actor,
    card,
    ...(round && clock && { round, clock }),
    ...(tally && { tally }),
    ...(began && { began: began.map(({ id }) => id) }),
    ...(ended && { ended }),
  };
}
