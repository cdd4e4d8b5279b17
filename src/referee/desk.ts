import { showWoundStatuses } from "../documents/conditions.ts";
import { isNewer, NEWER_FORMAT } from "../documents/format.ts";
import { clockOf } from "../documents/situation.ts";
import { RETRY_MILLISECONDS } from "../requests/ask-referee.ts";
import { broadcast, listen, type Request } from "../requests/channel.ts";
import { readOrder } from "../requests/order.ts";
import { type Phrase, Refusal, say } from "../rules/exchange/phrase.ts";
import { decide, settleCard } from "./decide.ts";
import { tidyHolds, watchHolds } from "./holds.ts";
import { claimPost, inTurn, isDeciding } from "./post.ts";
import { roundChanged, runOutConditions } from "./rounds.ts";

const MOST_REMEMBERED = 500;

/** Recent verdicts by request id, so that a retry hears the same answer even if things have changed since. */
const verdicts = new Map<string, Phrase | undefined>();

/** When this tab last had a sign of life from one that decides. */
let lastHeard = -Infinity;

/** Makes a referee's tab take requests, and keep the world in order, whenever it is the one that decides. */
export function openDesk(): void {
  if (!game.user.isGM) return;
  listen((packet, sender) => {
    if (packet.type === "request") receive(packet, sender);
    else if (sender.isGM) remember(packet.id, packet.refusal);
  });
  watchWorld();
  claim();
}

function claim(): void {
  lastHeard = performance.now();
  claimPost(recover);
}

function receive({ id, retry, order }: Request, sender: User.Implementation): void {
  if (isNewer()) {
    broadcast({ type: "reply", id, refusal: NEWER_FORMAT });
    return;
  }
  const unanswered = retry >= 2 && performance.now() - lastHeard > 1.5 * RETRY_MILLISECONDS;
  if (unanswered && !isDeciding()) claim();
  inTurn(async () => {
    const refusal = verdicts.has(id) ? verdicts.get(id) : await refusalOf(() => decide(id, readOrder(order), sender));
    broadcast({ type: "reply", id, refusal });
  });
}

async function refusalOf(task: () => Promise<void>): Promise<Phrase | undefined> {
  try {
    await task();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    reportError(error);
    return say("Refusal.failed");
  }
}

function remember(id: string, refusal: Phrase | undefined): void {
  lastHeard = performance.now();
  verdicts.set(id, refusal);
  const [oldest] = verdicts.keys();
  if (oldest && verdicts.size > MOST_REMEMBERED) verdicts.delete(oldest);
}

/** Finishes whatever the last deciding tab left half done, and catches up on what happened with none. */
async function recover(): Promise<void> {
  for (const { id, type } of game.messages.contents) if (type === "exchange") await settleCard(id);
  const mooks = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actorLink, actor }) => (!actorLink && actor) || []),
  );
  for (const actor of [...game.actors.contents, ...mooks].filter((each) => each.isFighter && !isNewer(each))) {
    watchHolds(actor);
    await showWoundStatuses(actor);
  }
  await tidyHolds();
  for (const combat of game.combats.filter(({ started }) => started)) await runOutConditions(combat, clockOf(combat));
}

function watchWorld(): void {
  let wasActive = game.user.isActiveGM;
  Hooks.on("userConnected", () => {
    if (game.user.isActiveGM && !wasActive) claim();
    wasActive = game.user.isActiveGM;
  });
  Hooks.on("updateUser", (user) => {
    if (user.isGM) lastHeard = performance.now();
  });

  // A tab that has just lost the post may still write a rival step.
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, ({ id, type }: ChatMessage.Implementation) => {
      if (id && type === "exchange") inTurn(() => settleCard(id));
    });
  }

  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed) inTurn(() => roundChanged(combat));
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) inTurn(() => runOutConditions(combat, undefined));
  });

  Hooks.on("createActiveEffect", ({ parent }) => {
    if (parent instanceof Actor) watchHolds(parent);
  });
  const mayEndHolds = [
    "updateActor",
    "deleteActor",
    "updateToken",
    "deleteToken",
    "deleteScene",
    "updateItem",
    "deleteItem",
  ] as const;
  for (const hook of [...mayEndHolds, "createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, () => {
      inTurn(tidyHolds);
    });
  }
}
