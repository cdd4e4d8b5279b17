import { placeName } from "../exchange/blow.ts";
import type { Next } from "../exchange/choice.ts";
import type { Hold } from "../exchange/condition.ts";
import type { Rolling } from "../exchange/dice.ts";
import { knockDown } from "../exchange/falls.ts";
import { BODY } from "../exchange/fighter.ts";
import { parseFormula } from "../exchange/formula.ts";
import { endHold, type HoldEnd, holdsOn, letGo, restrains, takeHold } from "../exchange/holds.ts";
import { modifiersTo } from "../exchange/modifiers.ts";
import { say } from "../exchange/phrase.ts";
import { LIMB_LOCATIONS } from "./body.ts";
import { type Contest, rollContest, sumOf } from "./contest.ts";
import { tellDamage } from "./damage.ts";
import type { D100Bout, D100Fighter, Weapon } from "./fighter.ts";
import { characteristicTest, rollTest } from "./skill-roll.ts";
import { sendBlow } from "./strike.ts";
import { martialEdge } from "./style.ts";

export const HOLD_TECHNIQUES = ["immobilize", "throw"] as const;
export type HoldTechnique = (typeof HOLD_TECHNIQUES)[number];

const FALL_DAMAGE = "1d6";

export function weaponIn(holder: D100Fighter, { using }: Hold): Weapon | undefined {
  return holder.weapons.find(({ id }) => id === using?.id);
}

/** Immobilize: STR against STR. Throw: STR + DEX against SIZ + DEX. If martial, each side adds its own Martial Arts. */
export function holdContest(bout: D100Bout, hold: Hold, technique: HoldTechnique, martial: boolean): Contest {
  const [holder, victim] = [bout.fighter(hold.holder), bout.fighter(hold.victim)];
  const edge = (fighter: D100Fighter) => (martial ? [martialEdge(bout, fighter)] : []);
  const weapon = weaponIn(holder, hold);
  return {
    label: say(`D100.Technique.${technique}`),
    active: (technique === "throw" ? sumOf(holder, "str", "dex") : sumOf(holder, "str")).plusAll(edge(holder)),
    passive: (technique === "throw" ? sumOf(victim, "siz", "dex") : sumOf(victim, "str")).plusAll(edge(victim)),
    assistance: weapon?.damage ? { name: weapon.name, damage: parseFormula(weapon.damage) } : undefined,
    between: [holder, victim],
  };
}

/** Rolls the contest and plays out what follows. */
export function* useHold(bout: D100Bout, end: HoldEnd, technique: HoldTechnique, contest: Contest): Rolling<Next> {
  const { hold } = end;
  const won = yield* rollContest(bout, contest);
  const names = { attacker: hold.holder.name, defender: hold.victim.name };
  if (technique === "throw") return yield* finishThrow(bout, end, won);
  if (!won) {
    bout.story = say("D100.Story.resistsImmobilize", names);
    return undefined;
  }
  const { place = BODY } = hold;
  changeHold(bout, end, { grip: LIMB_LOCATIONS.includes(place) ? "limb" : "pin" });
  bout.story = say("D100.Story.immobilizes", { ...names, place: placeName(place) });
  return undefined;
}

/** A hold never changes: a new one takes its place, so that Undo can bring the old one back. */
export function changeHold(bout: D100Bout, end: HoldEnd, changes: Partial<Hold>): HoldEnd {
  // Each end keeps its age, name and timer.
  const victim = holdsOn(bout.fighter(end.hold.victim)).find(({ id }) => id === end.id) ?? {};
  endHold(bout, end);
  return takeHold(bout, { ...end.hold, ...changes }, { holder: end, victim });
}

function* finishThrow(bout: D100Bout, end: HoldEnd, won: boolean): Rolling<Next> {
  const [holder, victim] = [bout.fighter(end.hold.holder), bout.fighter(end.hold.victim)];
  const names = { attacker: holder.name, defender: victim.name };
  const [steadfast] = won ? modifiersTo(victim, "steadfast") : [];
  const keepsFooting =
    steadfast && (yield* rollTest(bout, { ...characteristicTest(victim, "dex"), label: steadfast.label })).success;
  if (!won || keepsFooting) {
    bout.story = say("D100.Story.resistsThrow", names);
    if (holder.style?.failedThrowLosesHold) letGo(bout, end);
    return undefined;
  }

  endHold(bout, end);
  for (const other of holdsOn(victim)) if (restrains(other)) letGo(bout, other);
  knockDown(bout, victim);
  const deed = (bout.story = say("D100.Deed.throw", names));
  if ((yield* rollTest(bout, characteristicTest(victim, "dex"))).success) return undefined;
  const damage = yield* tellDamage(bout, { basic: parseFormula(FALL_DAMAGE) });
  return yield* sendBlow(bout, victim, { deed, damage, fall: true });
}
