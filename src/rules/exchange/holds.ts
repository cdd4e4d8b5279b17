import type { Bout } from "./bout.ts";
import type { Condition, Hold } from "./condition.ts";
import type { Fighter, Gear, Named } from "./fighter.ts";
import { inHand, whyNotInHand } from "./gear.ts";
import { type Phrase, say } from "./phrase.ts";

/** One end of a hold. */
export type HoldEnd = Condition & { hold: Hold };

type Details = Omit<Condition, "id" | "status" | "hold">;

export function holdsOf(fighter: Pick<Fighter, "conditions">): HoldEnd[] {
  return fighter.conditions.filter((condition): condition is HoldEnd => !!condition.hold);
}

export function holdsBy(fighter: Fighter): HoldEnd[] {
  return holdsOf(fighter).filter(({ hold }) => hold.holder.id === fighter.id);
}

export function holdsOn(fighter: Fighter): HoldEnd[] {
  return holdsOf(fighter).filter(({ hold }) => hold.victim.id === fighter.id);
}

export function partnerIn({ holder, victim }: Hold, fighterId: string): Named {
  return holder.id === fighterId ? victim : holder;
}

/** A pinned fighter can only try to escape. */
export function isPinned(fighter: Fighter): boolean {
  return holdsOn(fighter).some(({ hold }) => hold.grip === "pin");
}

/** Begins both ends, and returns the holder's. */
export function takeHold(bout: Bout, hold: Hold, ends: { holder?: Details; victim?: Details } = {}): HoldEnd {
  const holding = bout.begin(bout.fighter(hold.holder), { ...ends.holder, status: "holding", hold });
  const status = hold.grip === "pin" || hold.grip === "limb" ? "immobilized" : "held";
  bout.begin(bout.fighter(hold.victim), { ...ends.victim, status, hold }, holding.id);
  return { ...holding, hold };
}

export function endHold(bout: Bout, { id, hold }: HoldEnd): void {
  for (const fighter of [bout.find(hold.holder.id), bout.find(hold.victim.id)]) {
    if (fighter) bout.end(fighter, (condition) => condition.id === id);
  }
}

export function letGo(bout: Bout, end: HoldEnd): void {
  endHold(bout, end);
  bout.tell(say("Line.letsGo", { holder: end.hold.holder.name, victim: end.hold.victim.name }));
}

/** Whether the holder can still keep it: able to act, and with any weapon that it needs still in a hand. */
export function canKeep({ ruleset }: Pick<Bout, "ruleset">, hold: Hold, holder: Fighter, victim: Fighter): boolean {
  const wields = (fighter: Fighter, weapon?: Named) => !weapon || inHand(fighter).some(({ id }) => id === weapon.id);
  return ruleset.canAct(holder) && wields(holder, hold.using) && wields(victim, hold.trapped);
}

export function endFailingHolds(bout: Bout): void {
  for (const holder of bout.fighters) {
    for (const end of holdsBy(holder)) {
      const victim = bout.find(end.hold.victim.id);
      if (victim && !canKeep(bout, end.hold, holder, victim)) letGo(bout, end);
    }
  }
}

/** Any hold but a mere contact, which denies its victim nothing. */
export function restrains({ hold }: HoldEnd): boolean {
  return hold.grip !== "contact";
}

/** Why the weapon is not in hand, or not free. */
export function whyCannotWield(fighter: Fighter, weapon: Gear): Phrase | undefined {
  const trapped = holdsOn(fighter).some(({ hold }) => hold.trapped?.id === weapon.id);
  return whyNotInHand(fighter, weapon) ?? (trapped ? say("Refusal.trapped", { weapon: weapon.name }) : undefined);
}
