import type { Bout } from "./bout.ts";
import { type Fighter, has, type Named, spent } from "./fighter.ts";
import { type HoldEnd, holdsBy, isPinned, letGo } from "./holds.ts";
import { totalModifier } from "./modifiers.ts";
import { type Phrase, say } from "./phrase.ts";
import type { Ruleset } from "./ruleset.ts";

/** Whether a condition keeps the fighter from acting, in any ruleset. */
export function isHelpless(fighter: Fighter): boolean {
  return has(fighter, "unconscious", "stun", "paralysis", "dead");
}

export function attacksLeft(fighter: Fighter): number {
  if (spent(fighter, "attacksLost")) return 0;
  const allowed =
    fighter.attacks * Math.max(1, totalModifier(fighter, "haste")) - totalModifier(fighter, "lostAttacks");
  return Math.max(0, allowed - spent(fighter, "attacks"));
}

export function whyCannotAct({ ruleset }: Bout, fighter: Fighter): Phrase | undefined {
  return ruleset.canAct(fighter) ? undefined : say("Refusal.cannotAct", { name: fighter.name });
}

/** Why the fighter has no attack to spend, even on an escape. */
export function whyNoAttackLeft(bout: Bout, fighter: Fighter): Phrase | undefined {
  const { name } = fighter;
  const unable = whyCannotAct(bout, fighter);
  if (unable) return unable;
  if (has(fighter, "resting")) return say("Refusal.resting", { name });
  if (attacksLeft(fighter)) return undefined;
  return say(spent(fighter, "attacks") ? "Refusal.attackSpent" : "Refusal.attackLost", { name });
}

/** Why the fighter cannot spend an attack on anything but an escape. */
export function whyNotFree(bout: Bout, fighter: Fighter): Phrase | undefined {
  const pinned = isPinned(fighter) ? say("Refusal.pinned", { name: fighter.name }) : undefined;
  return whyCannotAct(bout, fighter) ?? pinned ?? whyNoAttackLeft(bout, fighter);
}

/** Why the fighter cannot attack, counting what a hold of their own leaves them free to do. */
export function whyCannotAttack(bout: Bout, fighter: Fighter, { kick = false } = {}): Phrase | undefined {
  const busy = holdsBy(fighter).find(
    ({ hold }) => hold.holderMay === "nothing" || (hold.holderMay === "kick" && !kick),
  );
  const key = busy?.hold.holderMay === "kick" ? "Refusal.onlyKick" : "Refusal.busyHolding";
  return whyNotFree(bout, fighter) ?? (busy && say(key, { name: fighter.name, victim: busy.hold.victim.name }));
}

/** Spends one of the attacker's attacks on something, an attack or not. */
export function spendAttack(bout: Bout): void {
  if (bout.situation.outOfTurn) bout.tell(say("Line.outOfTurn", { name: bout.attacker.name }));
  bout.spend(bout.attacker, "attacks");
}

/**
 * Starts an attack. Work out its chance first: this uses up modifiers to the next attack.
 * A grapple keeps the attacker's hold on the fighter `grappled`.
 */
export function beginAttack(bout: Bout, grappled?: Named): void {
  const { attacker } = bout;
  spendAttack(bout);
  useUpAttackModifiers(bout, grappled ?? bout.defender);
  for (const end of releasedByAttack(attacker, grappled)) letGo(bout, end);
}

/** The holds that an attack would let go of. Grappling the same victim again keeps that one. */
export function releasedByAttack(attacker: Fighter, grappled?: Named): HoldEnd[] {
  return holdsBy(attacker).filter(({ hold }) => hold.holderMay === "letsGo" && hold.victim.id !== grappled?.id);
}

/** Ends the attacker's modifiers that lasted until the next attack. */
export function useUpAttackModifiers(bout: Bout, foe: Named | undefined): void {
  bout.end(bout.attacker, ({ until, against }) => until === "nextAttack" && (!against || against === foe?.id));
}

export function loseRoundsAttacks(bout: Bout, fighter: Fighter): void {
  if (!spent(fighter, "attacksLost")) bout.spend(fighter, "attacksLost");
}

/** The fighter's round so far, for the sheet and the combat tracker. */
export function roundNotes(ruleset: Ruleset, fighter: Fighter): Phrase[] {
  const left = attacksLeft(fighter);
  const none = say(spent(fighter, "attacks") ? "Round.attackSpent" : "Round.attackLost");
  const some = left > 1 ? say("Round.attacksLeft", { left }) : say("Round.attackReady");
  if (!ruleset.canAct(fighter)) return [say("Round.cannotAct")];
  return [left ? some : none, ...ruleset.roundNotes(fighter)];
}

/** A fighter who has lost the initiative comes after every roll. */
export function initiativeOf(ruleset: Ruleset, fighter: Fighter): string {
  return totalModifier(fighter, "actsLast") ? "0" : ruleset.initiative(fighter);
}
