import { actorAt } from "../platform/actors.ts";
import { SYSTEM } from "../platform/system.ts";
import type { Situation } from "../rules/exchange/bout.ts";
import type { Clock } from "../rules/exchange/fighter.ts";
import { holdsOf, partnerIn } from "../rules/exchange/holds.ts";
import { Refusal, say } from "../rules/exchange/phrase.ts";
import { settingsOf } from "./settings.ts";

/** The running combat that the actor is in. */
export function combatOf(actor: Actor.Implementation | undefined): Combat.Implementation | undefined {
  const combats = actor
    ? game.combats.filter(
        (combat) => combat.started && combat.combatants.some((each) => each.actor?.uuid === actor.uuid),
      )
    : [];
  return combats.find(({ active }) => active) ?? combats[0];
}

export function clockOf(combat: Combat.Implementation | undefined): Clock | undefined {
  return combat?.id && combat.started ? { combat: combat.id, round: combat.round } : undefined;
}

/** Reads two actors, and everyone who shares a hold with them, into plain values for the rules. */
export function situationOf(
  attackerActor: Actor.Implementation,
  foe: Actor.Implementation | undefined,
  clock: Clock | undefined,
): Situation {
  if (foe && foe.type !== attackerActor.type) {
    throw new Refusal(say("Refusal.otherRuleset", { name: attackerActor.fighterName, foe: foe.fighterName }));
  }
  const { ruleset } = attackerActor.model;
  const attacker = attackerActor.fighter(clock);
  const defender = foe?.fighter(clock);
  const partners = [attacker, ...(defender ? [defender] : [])].flatMap((fighter) =>
    holdsOf(fighter).map(({ hold }) => partnerIn(hold, fighter.id).id),
  );
  const others = [...new Set(partners)]
    .filter((id) => id !== attacker.id && id !== defender?.id)
    .flatMap((id) => actorAt(id)?.fighter(clock) ?? []);
  const confirmDamage = game.settings.get(SYSTEM, "confirmDamage");
  return { ruleset, settings: settingsOf(ruleset), attacker, defender, others, clock, confirmDamage };
}

/** The situation of a move that starts now. */
export function openingSituation(attacker: Actor.Implementation, foe?: Actor.Implementation): Situation {
  const combat = combatOf(attacker) ?? combatOf(foe);
  return { ...situationOf(attacker, foe, clockOf(combat)), outOfTurn: isOutOfTurn(attacker, combat) };
}

export function isOutOfTurn(actor: Actor.Implementation, combat: Combat.Implementation | undefined): boolean {
  return !!combat?.combatant && combat.combatant.actor?.uuid !== actor.uuid;
}

/** The fighters that this user has targeted. */
export function targetedActors(): Actor.Implementation[] {
  return [...new Set([...game.user.targets].flatMap(({ actor }) => (actor?.isFighter ? [actor] : [])))];
}
