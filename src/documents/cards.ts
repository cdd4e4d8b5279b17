import type { ExchangeData, Opening, WrittenStep } from "../data/cards.ts";
import { actorAt } from "../platform/actors.ts";
import type { Situation } from "../rules/exchange/bout.ts";
import type { Prompt } from "../rules/exchange/choice.ts";
import { type Named, sameRound } from "../rules/exchange/fighter.ts";
import { entriesOf } from "../rules/exchange/ledger.ts";
import { Refusal, say } from "../rules/exchange/phrase.ts";
import { chainOf, foeOf, unreplaced } from "../rules/exchange/steps.ts";
import { clockOf, isOutOfTurn, situationOf } from "./situation.ts";

/** An exchange, read from its chat message. */
export interface Card extends Opening {
  id: string;
  message: ChatMessage.Implementation;
  /** Every step written, rivals too. */
  written: WrittenStep[];
  chain: WrittenStep[];
  last: WrittenStep;
  undone: boolean;
}

/** The exchange on a message, if a referee wrote it. A player can write anything, so theirs count for nothing. */
export function cardOf(message: ChatMessage.Implementation | undefined): Card | undefined {
  if (message?.type !== "exchange" || !message.id || !message.author?.isGM) return undefined;
  const { opening, steps, undone } = message.system as ExchangeData;
  const chain = chainOf({ steps });
  const last = chain.at(-1);
  return last && { ...opening, id: message.id, message, written: Object.values(steps), chain, last, undone };
}

/** The steps whose changes count. */
export function liveSteps({ chain, undone }: Card): WrittenStep[] {
  return undone ? [] : unreplaced(chain);
}

export function promptOf({ last, undone }: Card): Prompt | undefined {
  return undone ? undefined : last.next;
}

export function mayAnswer(user: User.Implementation, { by }: Prompt): boolean {
  return user.isGM || !!actorAt(by)?.testUserPermission(user, "OWNER");
}

/** The referee may undo any card; whoever asked may take back one on which nothing has happened yet. */
export function mayUndo(user: User.Implementation, card: Card): boolean {
  return user.isGM || (user.id === card.asker && card.last.next?.stage.name === "foe");
}

/** Whether the card's moment has passed: its round is over, or a fighter who could still change it has moved on. */
export function isLate({ id, clock, last }: Card): boolean {
  if (clock && !sameRound(clock, clockOf(game.combats.get(clock.combat)))) return true;
  const actor = last.next && !last.next.ask ? actorAt(last.next.by) : undefined;
  return (
    !!actor &&
    entriesOf(actor.ledger, actor.uuid).some((entry) => entry.at > last.at && entry.card !== id && !entry.void)
  );
}

/** The situation in which a card's prompt is answered: its fighters as they are now, in the round that it began in. */
export function situationOfCard(card: Card, pickedFoe?: Actor.Implementation): Situation {
  const attacker = fighterNamed(card.attacker);
  const known = foeOf(card.chain);
  const picking = card.last.next?.stage.name === "foe";
  const foe = picking ? pickedFoe : known && fighterNamed(known);
  const outOfTurn = picking && isOutOfTurn(attacker, game.combats.get(card.clock?.combat ?? ""));
  // Replacing a step brings back the holds that it ended, whoever they were with.
  const touched = card.last.changes.map(({ fighter }) => fighter);
  return { ...situationOf(attacker, foe, card.clock, touched), late: isLate(card), outOfTurn };
}

/** Refuses, by the name on the card, if the fighter has been deleted. */
function fighterNamed({ id, name }: Named): Actor.Implementation {
  const actor = actorAt(id);
  if (!actor?.isFighter) throw new Refusal(say("Refusal.gone", { name }));
  return actor;
}

/** The card that gave an actor a condition, if it is still known. */
export function cardThatBegan({ ledger }: Actor.Implementation, condition: string): Card | undefined {
  const entry = Object.values(ledger.entries).find(({ began }) => began?.includes(condition));
  return cardOf(game.messages.get(entry?.card ?? ""));
}
