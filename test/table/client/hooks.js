const listeners = new Map();
let nextId = 1;

/** Runs a system's code. As in Foundry the caller carries on after an error; here it also becomes a page error. */
export function guarded(task) {
  try {
    return task();
  } catch (error) {
    reportError(error);
  }
}

function run(hook, entry, args) {
  if (entry.once) Hooks.off(hook, entry.id);
  return guarded(() => entry.listener(...args));
}

const listening = (hook) => listeners.get(hook) ?? [];

export const Hooks = {
  on(hook, listener, { once = false } = {}) {
    listeners.set(hook, [...listening(hook), { id: nextId, listener, once }]);
    return nextId++;
  },
  once: (hook, listener) => Hooks.on(hook, listener, { once: true }),
  off(hook, which) {
    const others = listening(hook).filter(({ id, listener }) => id !== which && listener !== which);
    listeners.set(hook, others);
  },
  call: (hook, ...args) => listening(hook).every((entry) => run(hook, entry, args) !== false),
  callAll(hook, ...args) {
    for (const entry of listening(hook)) run(hook, entry, args);
    return true;
  },
};
