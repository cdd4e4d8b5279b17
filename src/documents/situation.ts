import { actorAt } from "../platform/actors.ts";
import { SYSTEM } from "../platform/system.ts";
import type { Situation } from "../rules/exchange/bout.ts";
import { type Clock, type Fighter, spent } from "../rules/exchange/fighter.ts";
import { holdsOf, partnerIn } from "../rules/exchange/holds.ts";
import { Refusal, say } from "../rules/exchange/phrase.ts";
import { attacksLeft } from "../rules/exchange/round.ts";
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

/** Reads two actors, any bystanders, and everyone joined to them by holds, into plain values for the rules. */
export function situationOf(
  attackerActor: Actor.Implementation,
  foe: Actor.Implementation | undefined,
  clock: Clock | undefined,
  bystanders: readonly string[] = [],
): Situation {
  if (foe && foe.type !== attackerActor.type) {
    throw new Refusal(say("Refusal.otherRuleset", { name: attackerActor.fighterName, foe: foe.fighterName }));
  }
  const { ruleset } = attackerActor.model;
  const attacker = attackerActor.fighter(clock);
  const defender = foe?.fighter(clock);
  const others: Fighter[] = [];
  // A set's loop goes on to whatever is added during it.
  const joined = new Set([attacker.id, ...(defender ? [defender.id] : []), ...bystanders]);
  for (const id of joined) {
    const main = [attacker, defender].find((fighter) => fighter?.id === id);
    const fighter = main ?? actorAt(id)?.fighter(clock);
    if (fighter && !main) others.push(fighter);
    for (const { hold } of fighter ? holdsOf(fighter) : []) joined.add(partnerIn(hold, id).id);
  }
  const confirmDamage = game.settings.get(SYSTEM, "confirmDamage");
  return { ruleset, settings: settingsOf(ruleset), attacker, defender, others, clock, confirmDamage };
}

/** The situation of a move that starts now. */
export function openingSituation(attacker: Actor.Implementation, foe?: Actor.Implementation): Situation {
  const combat = combatOf(attacker) ?? combatOf(foe);
  return { ...situationOf(attacker, foe, clockOf(combat)), outOfTurn: isOutOfTurn(attacker, combat) };
}

/** Whether the actor's turn has passed, or someone ahead has yet to act. The tracker need not have been moved on. */
export function isOutOfTurn({ uuid }: Actor.Implementation, combat: Combat.Implementation | undefined): boolean {
  if (!combat?.combatant) return false;
  const toCome = combat.turns.slice(combat.turn ?? 0);
  const place = toCome.findIndex(({ actor }) => actor?.uuid === uuid);
  const hasYetToAct = ({ actor }: Combatant.Implementation) => {
    const fighter = actor?.isFighter ? actor.fighter(clockOf(combat)) : undefined;
    return (
      !!fighter && !!actor?.model.ruleset.canAct(fighter) && !spent(fighter, "attacks") && attacksLeft(fighter) > 0
    );
  };
  return place < 0 || toCome.slice(0, place).some(hasYetToAct);
}

/** The fighters that this user has targeted. */
export function targetedActors(): Actor.Implementation[] {
  return [...new Set([...game.user.targets].flatMap(({ actor }) => (actor?.isFighter ? [actor] : [])))];
}
