import { cardOf, promptOf } from "../documents/cards.ts";
import { actorAt } from "../platform/actors.ts";
import { say } from "../rules/exchange/phrase.ts";
import { inform } from "../text/localize.ts";
import { followGrowth } from "./log.ts";

/** Tells modules what has just been written on a card, and a player that it is waiting for them. */
export function announce(message: ChatMessage.Implementation, written: object): void {
  const card = message.isContentVisible ? cardOf(message) : undefined;
  if (!card) return;
  followGrowth();
  if (card.undone && foundry.utils.getProperty(written, "system.undone")) Hooks.callAll("randori.undo", message);

  const fresh = card.chain.filter(({ id }) => foundry.utils.hasProperty(written, `system.steps.${id}`));
  for (const step of fresh) Hooks.callAll("randori.step", message, step);

  const prompt = fresh.includes(card.last) ? promptOf(card) : undefined;
  const actor = prompt?.ask ? actorAt(prompt.by) : undefined;
  const justAsked = card.asker === game.user.id && !card.last.parent && prompt?.by === card.attacker.id;
  if (actor?.isOwner && !game.user.isGM && !justAsked) inform(say("Card.yourAnswer", { name: actor.fighterName }));
}
