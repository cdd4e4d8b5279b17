const SETTLE_MILLISECONDS = 30;

const HOOKS = [
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createToken",
  "deleteToken",
  "targetToken",
  "canvasReady",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
  "deleteChatMessage",
  "randori.step",
  "randori.undo",
] as const;

/** Calls back, once for a burst of changes, when anything has changed that odds or choices depend on. */
export function whenFightChanges(callback: () => void): void {
  const settled = foundry.utils.debounce(callback, SETTLE_MILLISECONDS);
  for (const hook of HOOKS) Hooks.on(hook, settled);
}
