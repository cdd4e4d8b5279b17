import { type Card, cardOf, cardThatBegan } from "../documents/cards.ts";
import { conditionsOf } from "../documents/conditions.ts";
import { isNewer } from "../documents/format.ts";
import { clockOf, combatOf } from "../documents/situation.ts";
import { actorAt } from "../platform/actors.ts";
import { SYSTEM } from "../platform/system.ts";
import type { OpenOrder } from "../requests/order.ts";
import { type Condition, hasRunOut } from "../rules/exchange/condition.ts";
import { sameRound } from "../rules/exchange/fighter.ts";
import { explainingRefusals } from "../text/localize.ts";
import { open, undo } from "./decide.ts";
import { throwUnlessDeciding, whileThere } from "./deciding-tab.ts";
import { fightersIn } from "./settle.ts";

/** All that follows when a combat's round changes, in either direction. Run again, it does nothing. */
export async function roundChanged(combat: Combat.Implementation): Promise<void> {
  const isRunning = () => game.combats.has(combat.id ?? "") && combat.started;
  if (game.combats.has(combat.id ?? "")) await turnBackTime(combat);
  for (const { actor } of combat.combatants.contents) if (actor && isRunning()) await runOutConditions(actor);
  if (combat.round > (combat.getFlag(SYSTEM, "ordered") ?? 0)) await whileThere(isRunning, () => orderRound(combat));
}

/** A card played after its round may begin a condition whose time is up already. */
export async function catchUp(card: Card | undefined): Promise<void> {
  if (!card?.clock || card.timed || sameRound(card.clock, clockOf(game.combats.get(card.clock.combat)))) return;
  for (const actor of fightersIn(card)) await runOutConditions(actor);
}

/**
 * Posts a card for each of the actor's conditions whose time is up. For an actor in no running combat, those are the
 * ones from a combat that has been deleted, and any that `ended`, a combat just deleted, was counting.
 */
export async function runOutConditions(actor: Actor.Implementation, ended?: Combat.Implementation): Promise<void> {
  if (!actor.isFighter || isNewer(actor)) return;
  const combat = combatOf(actor);
  const place = (combat ?? ended)?.combatants.find((each) => each.actor?.uuid === actor.uuid);
  const isCounted = ({ since }: Condition) => !!place || (!!since && !game.combats.has(since.combat));
  const isSecret = (condition: string) =>
    !!(place ?? actor.token)?.hidden || !!cardThatBegan(actor, condition)?.message.whisper.length;
  for (const { id } of conditionsOf(actor).filter((each) => isCounted(each) && hasRunOut(each, clockOf(combat)))) {
    const order: OpenOrder = {
      kind: "open",
      fighter: actor.uuid,
      choice: `runOut:${id}`,
      declared: {},
      targets: [],
      mode: isSecret(id) ? "gm" : "public",
    };
    if (actorAt(actor.uuid)?.effects.has(id))
      await explainingRefusals(() => open(foundry.utils.randomID(), order, game.user, { timed: true }));
  }
}

/** A round stepped back gives back the conditions that ran out after it. */
async function turnBackTime({ id, round }: Combat.Implementation): Promise<void> {
  const timed = game.messages.filter((message) => foundry.utils.getProperty(message, "system.opening.timed") === true);
  for (const card of timed
    .filter((message) => !isNewer(message))
    .sort((a, b) => b.timestamp - a.timestamp)
    .map(cardOf)) {
    if (card?.clock?.combat === id && card.clock.round > round && !card.undone)
      await explainingRefusals(() => undo(card));
  }
}

/** Each round starts in a fresh order, which ends delays. The first keeps any initiative already rolled. */
async function orderRound(combat: Combat.Implementation): Promise<void> {
  const { round } = combat;
  const updates = [];
  for (const combatant of combat.combatants) {
    if (!combatant.actor?.isFighter || (round === 1 && combatant.initiative !== null)) continue;
    const { total } = await combatant.getInitiativeRoll().evaluate({ allowInteractive: false });
    if (total !== combatant.initiative) updates.push({ _id: combatant.id, initiative: total });
  }
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
  throwUnlessDeciding();
  await combat.update({ ...(updates.length > 0 && { turn: 0 }), flags: { [SYSTEM]: { ordered: round } } });
}
