import type { WrittenStep } from "../data/cards.ts";
import { type Card, liveSteps } from "../documents/cards.ts";
import { addConditions, removeEffects, showWoundStatuses } from "../documents/conditions.ts";
import { clockOf, combatOf } from "../documents/situation.ts";
import { actorAt } from "../platform/actors.ts";
import { deletion } from "../platform/generation.ts";
import type { Changes } from "../rules/exchange/changes.ts";
import type { Condition } from "../rules/exchange/condition.ts";
import { entriesOf, type Entry, foldingOf, isFolded } from "../rules/exchange/ledger.ts";

const ENTRIES = "system.ledger.entries";

/**
 * Brings the actors into line with a card: adds the entries that its live steps lack, and voids those of any other.
 * It does nothing when they already agree, so it is safe to run again after any interruption.
 */
export async function settle(card: Card): Promise<void> {
  const fighters = card.written.flatMap(({ changes }) => changes.map(({ fighter }) => fighter));
  for (const uuid of new Set([card.attacker.id, ...fighters])) {
    const actor = actorAt(uuid);
    if (actor?.isFighter && !isYoungerThan(actor, card)) await settleActor(actor, card);
  }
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
  await addConditions(
    actor,
    [...effects.values()].filter((condition) => !!condition),
  );

  const update: Record<string, unknown> = foldingUpdate(actor, [...stale, ...missing.map(({ step }) => step)]);
  for (const { id } of stale) update[`${ENTRIES}.${id}.void`] = true;
  for (const { step, changes } of missing) update[`${ENTRIES}.${step.id}`] = entryFor(card, step, changes);
  await actor.update(update);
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

/** Folds old entries along with a write that is being made anyway, unless that write reaches back among them. */
function foldingUpdate(actor: Actor.Implementation, touched: readonly { at: number }[]): Record<string, unknown> {
  const folding = foldingOf(actor.ledger, actor.uuid, clockOf(combatOf(actor)));
  if (!folding || touched.some(({ at }) => at <= folding.folded.through)) return {};
  return folding.ids.reduce((update, id) => ({ ...update, ...deletion(ENTRIES, id) }), {
    "system.ledger.folded": folding.folded,
  });
}
