import type { Stat } from "./condition.ts";
import type { Fighter, Named } from "./fighter.ts";
import { type Part, totalOf } from "./figure.ts";
import { say } from "./phrase.ts";

/** What the fighter's conditions and constant maneuvers add to a stat, against a foe where that matters. */
export function modifiersTo(fighter: Fighter, stat: Stat, foe?: Named): Part[] {
  const conditions = fighter.conditions
    .filter(({ against }) => !against || against === foe?.id)
    .map(({ name, status, modifiers = [] }) => ({ label: name ?? say(`Status.${status}`), modifiers }));
  const constants = fighter.maneuvers
    .filter(({ constant, needs }) => constant && !(fighter.armored && needs.includes("noArmor")))
    .map(({ name, success }) => ({
      label: name,
      modifiers: success.flatMap(({ kind, modifiers }) => (kind === "modifier" ? modifiers : [])),
    }));
  return [...conditions, ...constants].flatMap(({ label, modifiers }) =>
    modifiers.filter((modifier) => modifier.stat === stat).map(({ value }) => ({ label, value })),
  );
}

export function totalModifier(fighter: Fighter, stat: Stat, foe?: Named): number {
  return totalOf(modifiersTo(fighter, stat, foe));
}
