import { cardOf, cardThatBegan, promptOf } from "../documents/cards.ts";
import { clockOf } from "../documents/situation.ts";
import { describeCondition } from "../rules/exchange/describe.ts";
import { roundNotes } from "../rules/exchange/round.ts";
import { translate, words } from "../text/localize.ts";

/** How far back in the log to look for cards that are waiting. */
const RECENT_MESSAGES = 50;

/** Adds each fighter's round so far, holds and timers to the combat tracker. */
export function annotateTracker(combat: Combat.Implementation | null | undefined, tracker: HTMLElement): void {
  const clock = clockOf(combat ?? undefined);
  const awaited = awaitedFighters();
  for (const row of tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    row.querySelector(".randori-round")?.remove();
    const actor = combat?.combatants.get(row.dataset.combatantId ?? "")?.actor;
    if (!actor?.isFighter) continue;
    const fighter = actor.fighter(clock);
    const conditions = fighter.conditions
      .filter(({ hold, rounds }) => hold ?? rounds !== undefined)
      .filter(({ id }) => cardThatBegan(actor, id)?.message.isContentVisible !== false);
    const notes = [
      ...(clock ? roundNotes(actor.model.ruleset, fighter) : []),
      ...conditions.map((each) => describeCondition(each, clock)),
    ];

    const list = Object.assign(document.createElement("ul"), { className: "randori-round" });
    const add = (textContent: string, className = "") =>
      list.appendChild(Object.assign(document.createElement("li"), { textContent, className }));
    if (awaited.has(actor.uuid)) add(translate("Round.awaited"), "is-awaited");
    for (const note of notes) add(words(note));
    if (list.children.length) (row.querySelector(".token-name") ?? row).append(list);
  }
}

function awaitedFighters(): Set<string> {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES).filter(({ isContentVisible }) => isContentVisible);
  const prompts = recent.flatMap((message) => cardOf(message) ?? []).map(promptOf);
  return new Set(prompts.flatMap((prompt) => (prompt?.ask ? [prompt.by] : [])));
}
