import { isNewer } from "../documents/format.ts";
import { SYSTEM } from "../platform/system.ts";

/** Tells this tab from the same user's others. */
const TAB = foundry.utils.randomID();

/** Time for a tab that has just been replaced to finish the request in hand. */
const HANDOVER_MILLISECONDS = 750;

let queue = Promise.resolve();

/** One tab decides: the active referee's whose id was last written on their User. */
export function isDeciding(): boolean {
  return game.user.isActiveGM && game.user.getFlag(SYSTEM, "tab") === TAB && !isNewer();
}

/** Ends a task without a word: the tab that has taken over will finish it. */
export class NoLongerDeciding extends Error {}

/** Comes before each write, so that two tabs are never at work for longer than one write takes. */
export function throwUnlessDeciding(): void {
  if (!isDeciding()) throw new NoLongerDeciding();
}

/** Runs a task after all those before it, if this tab is still the one that decides by then. */
export function whenDeciding(task: () => Promise<void>): void {
  enqueue(async () => {
    if (isDeciding()) await task();
  });
}

/** Makes this the deciding tab, if its user is the active referee. Nothing else is decided until `recover` is done. */
export function takeOver(recover: () => Promise<void>): void {
  if (!game.user.isActiveGM || isNewer()) return;
  enqueue(async () => {
    const mayHavePredecessor = game.users.some((user) => !!user.getFlag(SYSTEM, "tab"));
    await game.user.setFlag(SYSTEM, "tab", TAB);
    if (mayHavePredecessor) await new Promise((resolve) => setTimeout(resolve, HANDOVER_MILLISECONDS));
  });
  whenDeciding(recover);
}

function enqueue(task: () => Promise<void>): void {
  queue = queue.then(() => reportingErrors(task));
}

/** Runs a task whose failure, over one damaged card or actor, must not stop those after it. */
export async function reportingErrors(task: () => Promise<void>): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof NoLongerDeciding)) reportError(error);
  }
}

/** Makes writes to a document that anyone may delete meanwhile. They fail then, and that is no fault. */
export async function whileThere(isThere: () => unknown, write: () => Promise<unknown>): Promise<void> {
  throwUnlessDeciding();
  try {
    if (isThere()) await write();
  } catch (error) {
    if (error instanceof NoLongerDeciding || isThere()) throw error;
  }
}
