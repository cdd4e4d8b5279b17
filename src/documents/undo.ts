import type { WrittenStep } from "../data/cards.ts";
import { actorAt } from "../platform/actors.ts";
import type { Changes } from "../rules/exchange/changes.ts";
import { entriesOf, isFolded } from "../rules/exchange/ledger.ts";
import { type Phrase, say } from "../rules/exchange/phrase.ts";
import type { Card } from "./cards.ts";
import { conditionsOf } from "./conditions.ts";

/** Why these steps of a card cannot be taken back cleanly. */
export function whyCannotTakeBack(card: Card, steps: readonly WrittenStep[]): Phrase | undefined {
  if (isTooOld(steps)) return say("Refusal.folded");
  const blocked = changed(steps).find(({ actor, step, changes }) => isBuiltUpon(actor, card, step, changes));
  return blocked && say("Refusal.builtUpon", { name: blocked.actor.fighterName });
}

/** Whether any of the steps has been folded into an actor's totals. */
export function isTooOld(steps: readonly WrittenStep[]): boolean {
  return changed(steps).some(({ actor, step }) => isFolded(actor.ledger, actor.uuid, step.at));
}

function changed(steps: readonly WrittenStep[]) {
  return steps.flatMap((step) =>
    step.changes.flatMap((changes) => {
      const actor = actorAt(changes.fighter);
      return actor?.isFighter ? [{ actor, step, changes }] : [];
    }),
  );
}

/** A later card has ended a condition that the step began, or has taken a new hold where the step ended one. */
function isBuiltUpon(
  actor: Actor.Implementation,
  card: Card,
  step: WrittenStep,
  { began = [], ended = [] }: Changes,
): boolean {
  const later = entriesOf(actor.ledger, actor.uuid).filter(
    (entry) => entry.at > step.at && entry.card !== card.id && !entry.void,
  );
  if (later.some((entry) => entry.ended?.some(({ id }) => began.some((own) => own.id === id)))) return true;
  const newHolds = conditionsOf(actor).filter(
    ({ id, status }) => status === "holding" && later.some((entry) => entry.began?.includes(id)),
  );
  return newHolds.length > 0 && ended.some(({ status }) => status === "holding");
}
