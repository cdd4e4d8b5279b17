import { isBrokenHold, removeEffects } from "../documents/conditions.ts";
import { actorAt } from "../platform/actors.ts";
import { SYSTEM } from "../platform/system.ts";
import { canKeep } from "../rules/exchange/holds.ts";

/** The UUIDs of actors that may be in a hold, so that tidying never has to search the world. */
const grapplers = new Set<string>();

export function watchHolds(actor: Actor.Implementation): void {
  if (actor.effects.some((effect) => !!effect.flags[SYSTEM]?.condition?.hold)) grapplers.add(actor.uuid);
}

/** Clears away holds that something other than a card has ended: a deletion, a hand edit, a toggled status. */
export async function tidyHolds(): Promise<void> {
  for (const uuid of grapplers) {
    const actor = actorAt(uuid);
    const ends =
      actor?.effects.filter(
        (effect) => effect.flags[SYSTEM]?.bearer === uuid && !!effect.flags[SYSTEM].condition?.hold,
      ) ?? [];
    if (!actor || !ends.length) grapplers.delete(uuid);
    else
      await removeEffects(
        actor,
        ends.filter((end) => isOver(actor, end)).flatMap(({ id }) => id ?? []),
      );
  }
}

function isOver(actor: Actor.Implementation, end: ActiveEffect.Implementation): boolean {
  const hold = end.flags[SYSTEM]?.condition?.hold;
  const [holder, victim] = [actorAt(hold?.holder.id), actorAt(hold?.victim.id)];
  if (!hold || !holder || !victim || end.disabled || isBrokenHold(actor, end)) return true;
  return !canKeep(holder.model, hold, holder.fighter(), victim.fighter());
}
