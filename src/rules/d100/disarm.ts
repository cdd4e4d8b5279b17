import type { Choice, Next, Prompt } from "../exchange/choice.ts";
import type { Rolling } from "../exchange/dice.ts";
import { drop, inHand } from "../exchange/gear.ts";
import { say } from "../exchange/phrase.ts";
import { type Contest, contestOdds, describeContest, rollContest, sumOf } from "./contest.ts";
import type { D100Bout, D100Fighter, Weapon } from "./fighter.ts";
import type { DisarmStrike } from "./strike.ts";
import { martialEdge } from "./style.ts";

const TWO_HANDED_GRIP = 1.5;

type Attempt = Pick<DisarmStrike, "martial" | "assistance"> & Pick<Contest, "modifier">;

/** A disarm that has got through to a foe who holds several things. */
export interface DisarmStage extends Attempt {
  name: "disarm";
}

/** Weapons before shields. */
export function weaponsToTake(holder: D100Fighter): Weapon[] {
  return inHand(holder).sort((a, b) => Number(a.shield) - Number(b.shield));
}

/** STR against STR. Only the attacker adds Martial Arts. */
export function disarmContest(
  bout: D100Bout,
  holder: D100Fighter,
  weapon: Weapon | undefined,
  attempt: Attempt,
): Contest {
  const { attacker } = bout;
  return {
    label: say("D100.Technique.disarm"),
    active: sumOf(attacker, "str").plusAll(attempt.martial ? [martialEdge(bout, attacker)] : []),
    passive: sumOf(holder, "str").times(say("D100.Part.twoHands"), weapon?.hand === "both" ? TWO_HANDED_GRIP : 1),
    assistance: attempt.assistance,
    modifier: attempt.modifier ?? 0,
    between: [attacker, holder],
  };
}

export function* tryDisarm(bout: D100Bout, holder: D100Fighter, { martial, assistance }: Attempt): Rolling<Next> {
  const [weapon, another] = weaponsToTake(holder);
  if (another) {
    const stage: DisarmStage = { name: "disarm", martial, assistance };
    return { by: bout.attacker.id, ask: say("D100.Prompt.disarm"), stage } satisfies Prompt;
  }
  return yield* wrest(bout, holder, weapon, { martial, assistance });
}

export function disarmChoices(bout: D100Bout, holder: D100Fighter, stage: DisarmStage): Choice[] {
  const attempt = { ...stage, modifier: bout.declaredNumber("modifier") };
  const choices = weaponsToTake(holder).map((weapon): Choice => {
    const contest = disarmContest(bout, holder, weapon, attempt);
    return {
      id: `disarm:${weapon.id}`,
      group: "answer",
      label: weapon.name,
      odds: contestOdds(contest).percentAbout(...contest.between),
      notes: [describeContest(contest)],
      play: () => wrest(bout, holder, weapon, attempt),
    };
  });
  if (choices.length) return choices;
  return [
    { id: "done", group: "answer", label: say("Choice.done"), play: () => wrest(bout, holder, undefined, attempt) },
  ];
}

function* wrest(bout: D100Bout, holder: D100Fighter, weapon: Weapon | undefined, attempt: Attempt): Rolling<undefined> {
  const names = { attacker: bout.attacker.name, defender: holder.name };
  if (!weapon) bout.story = say("Refusal.unarmed", { name: holder.name });
  else if (yield* rollContest(bout, disarmContest(bout, holder, weapon, attempt))) {
    drop(bout, holder, weapon);
    bout.story = say("D100.Story.disarms", names);
  } else bout.story = say("D100.Story.keepsWeapon", { name: holder.name, weapon: weapon.name });
  return undefined;
}
