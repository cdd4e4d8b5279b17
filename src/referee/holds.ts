import { isBrokenHold, removeEffects } from "../documents/conditions.ts";
import { isNewer } from "../documents/format.ts";
import { actorAt } from "../platform/actors.ts";
import { SYSTEM } from "../platform/system.ts";
import { canKeep } from "../rules/exchange/holds.ts";
import { whileThere } from "./deciding-tab.ts";

/** The UUIDs of actors that may be in a hold, so that tidying never has to search the world. */
const grapplers = new Set<string>();

/** Notes an actor that has an end of a hold. */
export function watchHolds(actor: Actor.Implementation): void {
  if (actor.isFighter && endsOn(actor).length) grapplers.add(actor.uuid);
}

/** Clears away holds that something other than a card has ended: a deletion, a hand edit, a toggled status, a copy. */
export async function tidyHolds(): Promise<void> {
  for (const uuid of grapplers) {
    const actor = actorAt(uuid);
    const ends = actor && !isNewer(actor) ? endsOn(actor) : [];
    if (!actor || !ends.length) {
      grapplers.delete(uuid);
      continue;
    }
    const over = ends.filter((end) => isOver(actor, end)).flatMap(({ id }) => id ?? []);
    await whileThere(
      () => actorAt(uuid),
      () => removeEffects(actor, over),
    );
  }
}

/** Those that a token only shows through from its base are the base's to lose. */
function endsOn(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  const base = actor.token?.baseActor;
  return actor.effects.filter(
    (effect) => !!effect.flags[SYSTEM]?.condition?.hold && !base?.effects.has(effect.id ?? ""),
  );
}

function isOver(actor: Actor.Implementation, end: ActiveEffect.Implementation): boolean {
  const hold = end.flags[SYSTEM]?.condition?.hold;
  const [holder, victim] = [actorAt(hold?.holder.id), actorAt(hold?.victim.id)];
  if (!hold || !holder || !victim || end.disabled || isBrokenHold(actor, end)) return true;
  return !canKeep(holder.model, hold, holder.fighter(), victim.fighter());
}
