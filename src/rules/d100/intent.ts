import type { Named } from "../exchange/fighter.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import type { D100Bout, D100Fighter } from "./fighter.ts";
import { isTrained } from "./style.ts";

const FIRST = "first:";

/** Dots would be read as a path when the key is saved. */
function firstKey({ id }: Named): string {
  return FIRST + id.replaceAll(".", "/");
}

function firstAttacker(defender: D100Fighter): string | undefined {
  return Object.keys(defender.round).find((key) => key.startsWith(FIRST) && defender.round[key]);
}

/** Remembers the first attacker that a fighter has had to answer this round. */
export function noteAttacker(bout: D100Bout, defender: D100Fighter): void {
  if (!isTrained(defender) && !firstAttacker(defender)) bout.spend(defender, firstKey(bout.attacker));
}

/** A fighter may parry only as stated, unless trained in Martial Arts. */
export function whyNotAsStated({ attacker }: D100Bout, defender: D100Fighter): Phrase | undefined {
  if (isTrained(defender)) return undefined;
  const { parry, foe } = defender.intent;
  const stated = {
    none: false,
    foe: foe === attacker.id,
    first: (firstAttacker(defender) ?? firstKey(attacker)) === firstKey(attacker),
  }[parry];
  return stated ? undefined : say(`D100.Unstated.${parry}`);
}

export function describeIntent(fighter: D100Fighter): Phrase {
  const { parry, foeName } = fighter.intent;
  return isTrained(fighter) ? say("D100.Round.freeParry") : say(`D100.Stated.${parry}`, { name: foeName });
}
