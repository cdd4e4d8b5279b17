import { cardOf } from "../documents/cards.ts";
import { conditionsOf } from "../documents/conditions.ts";
import { clockOf } from "../documents/situation.ts";
import { SYSTEM } from "../platform/system.ts";
import { hasRunOut } from "../rules/exchange/condition.ts";
import type { Clock } from "../rules/exchange/fighter.ts";
import { explainingRefusals } from "../text/words.ts";
import { open, undo } from "./decide.ts";

/** All that follows when a combat's round changes, in either direction. */
export async function roundChanged(combat: Combat.Implementation): Promise<void> {
  if (!game.combats.has(combat.id ?? "")) return;
  await turnBackTime(combat);
  if (!combat.started) return;
  await runOutConditions(combat, clockOf(combat));
  if (combat.round > (combat.getFlag(SYSTEM, "ordered") ?? 0)) await orderRound(combat);
}

/** Posts a card for each condition whose time is up. With no clock, the fight is over. */
export async function runOutConditions(combat: Combat.Implementation, now: Clock | undefined): Promise<void> {
  for (const { actor, hidden } of combat.combatants) {
    if (!actor?.isFighter) continue;
    for (const { id } of conditionsOf(actor).filter((condition) => hasRunOut(condition, now))) {
      const mode = hidden ? "gm" : "public";
      const order = {
        kind: "open",
        fighter: actor.uuid,
        choice: `runOut:${id}`,
        declared: {},
        targets: [],
        mode,
      } as const;
      if (actor.effects.has(id))
        await explainingRefusals(() =>
          open(foundry.utils.randomID(), { ...order, targets: [] }, game.user, { timed: true }),
        );
    }
  }
}

/** A round stepped back gives back the conditions that ran out after it. */
async function turnBackTime({ id, round }: Combat.Implementation): Promise<void> {
  const timed = game.messages.filter((message) => foundry.utils.getProperty(message, "system.opening.timed") === true);
  for (const card of timed.reverse().map(cardOf)) {
    if (card?.clock?.combat === id && card.clock.round > round && !card.undone)
      await explainingRefusals(() => undo(card));
  }
}

/** Each round starts in a fresh order, which ends delays. The first keeps any initiative already rolled. */
async function orderRound(combat: Combat.Implementation): Promise<void> {
  const updates = [];
  for (const combatant of combat.combatants) {
    if (!combatant.actor?.isFighter || (combat.round === 1 && combatant.initiative !== null)) continue;
    const { total } = await combatant.getInitiativeRoll().evaluate({ allowInteractive: false });
    if (total !== combatant.initiative) updates.push({ _id: combatant.id, initiative: total });
  }
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
  await combat.update({ ...(updates.length > 0 && { turn: 0 }), flags: { [SYSTEM]: { ordered: combat.round } } });
}
