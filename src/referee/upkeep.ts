import { cardOf } from "../documents/cards.ts";
import { showWoundStatuses } from "../documents/conditions.ts";
import { isNewer } from "../documents/format.ts";
import { actorAt } from "../platform/actors.ts";
import { reportingErrors, whileThere } from "./deciding-tab.ts";
import { foldLedger } from "./fold.ts";
import { tidyHolds, watchHolds } from "./holds.ts";
import { catchUp, roundChanged, runOutConditions } from "./rounds.ts";
import { settleCard } from "./settle.ts";

const MAY_END_HOLDS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createToken",
  "updateToken",
  "deleteToken",
  "deleteScene",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/** Finishes whatever the last deciding tab left half done, and catches up on what happened with none. */
export async function recover(): Promise<void> {
  for (const { id, type } of game.messages.contents)
    if (type === "exchange") await reportingErrors(() => settleCard(id));
  for (const actor of everyFighter()) {
    watchHolds(actor);
    await reportingErrors(() => tend(actor, showWoundStatuses));
    await reportingErrors(() => tend(actor, foldLedger));
  }
  await reportingErrors(tidyHolds);
  for (const combat of game.combats.contents) await reportingErrors(() => roundChanged(combat));
  await endTimers();
}

/** Hands `schedule` the chore that each change to the world calls for. `recover` does them all. */
export function watchWorld(schedule: (chore: () => Promise<void>) => void): void {
  // A tab that has just been replaced may still write a rival step.
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, ({ id, type }: ChatMessage.Implementation) => {
      if (!id || type !== "exchange") return;
      schedule(() => settleCard(id));
      schedule(() => catchUp(cardOf(game.messages.get(id))));
    });
  }

  // Whoever writes an entry shows what it did; any other edit may have changed how much the fighter can take.
  Hooks.on("updateActor", (actor, changed) => {
    if (foundry.utils.hasProperty(changed, "system.ledger")) schedule(() => tend(actor, foldLedger));
    else if ("system" in changed) schedule(() => tend(actor, showWoundStatuses));
  });

  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed) schedule(() => roundChanged(combat));
  });
  Hooks.on("deleteCombat", (combat) => {
    schedule(() => endTimers(combat.started ? combat : undefined));
  });

  Hooks.on("createActiveEffect", ({ parent }) => {
    if (parent instanceof Actor) watchHolds(parent);
  });
  Hooks.on("createActor", watchHolds);
  Hooks.on("createToken", ({ actor }) => {
    if (actor) watchHolds(actor);
  });
  for (const hook of MAY_END_HOLDS) {
    Hooks.on(hook, () => {
      schedule(tidyHolds);
    });
  }
}

async function endTimers(ended?: Combat.Implementation): Promise<void> {
  for (const actor of everyFighter()) await reportingErrors(() => runOutConditions(actor, ended));
}

async function tend(actor: Actor.Implementation, chore: (actor: Actor.Implementation) => Promise<void>): Promise<void> {
  if (!actor.isFighter || isNewer(actor)) return;
  await whileThere(
    () => actorAt(actor.uuid),
    () => chore(actor),
  );
}

function everyFighter(): Actor.Implementation[] {
  const mooks = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actorLink, actor }) => (!actorLink && actor) || []),
  );
  return [...game.actors.contents, ...mooks].filter(({ isFighter }) => isFighter);
}
