import type { CheckData } from "../data/cards.ts";
import { rollMode } from "../platform/generation.ts";
import type { Move } from "../requests/order.ts";
import { play } from "../rules/exchange/play.ts";
import { storyOf } from "../rules/exchange/steps.ts";
import { rollThrough } from "./dice.ts";
import { envelope } from "./envelope.ts";
import { openingSituation } from "./situation.ts";

/** Plays a choice that touches only the user's own fighter. It needs no referee, and has no Undo. */
export async function rollPlain(
  actor: Actor.Implementation,
  move: Move,
): Promise<ChatMessage.Implementation | undefined> {
  const decision = { ...move, byReferee: game.user.isGM };
  const { result: steps, rolls } = await rollThrough(
    play(openingSituation(actor), undefined, decision, foundry.utils.randomID),
  );
  const message = await postCheck(actor, { story: storyOf(steps), lines: steps.flatMap(({ lines }) => lines) }, rolls);

  for (const { tally = {}, learned = {} } of steps.flatMap(({ changes }) => changes)) {
    // A tick on the sheet would give away a blind roll.
    const isTell = ([key, by]: [string, number]) => rollMode() === "blind" && key.startsWith("tick:") && by > 0;
    await actor.adjust(Object.fromEntries(Object.entries(tally).filter((change) => !isTell(change))));
    const raised = Object.entries(learned).map(([_id, chance]) => ({ _id, [`system.${actor.type}.chance`]: chance }));
    if (raised.length) await actor.updateEmbeddedDocuments("Item", raised);
  }
  return message;
}

export function postCheck(
  actor: Actor.Implementation,
  told: CheckData["told"],
  rolls: Roll[],
): Promise<ChatMessage.Implementation | undefined> {
  const message = envelope(actor, told.story, rolls, rollMode(), { asker: game.user.id, referees: false });
  return ChatMessage.implementation.create({ ...message, type: "check", system: { told } });
}
