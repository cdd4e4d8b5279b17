import { type Blow, placeName } from "../exchange/blow.ts";
import type { Next } from "../exchange/choice.ts";
import { die, type Rolling, rollSum } from "../exchange/dice.ts";
import { BODY, named } from "../exchange/fighter.ts";
import { Sum } from "../exchange/figure.ts";
import { multiplyDice } from "../exchange/formula.ts";
import { isStage } from "../exchange/open-choices.ts";
import { say } from "../exchange/phrase.ts";
import { followEffects } from "../maneuvers/effects.ts";
import { BLANK_EFFECT, type Effect, type RollClass } from "../maneuvers/maneuver.ts";
import type { Use } from "../maneuvers/use.ts";
import { armorAt, isLocation, LIMB_LOCATIONS, rollLocation } from "./body.ts";
import { rollContest } from "./contest.ts";
import { disarmContest, weaponsToTake } from "./disarm.ts";
import type { D100Bout, D100Fighter } from "./fighter.ts";
import type { Incoming } from "./strike.ts";

/** A use as it waits on a card for the defence: its effects keep only the fields that are not blank. */
type WaitingUse = Omit<Use, "effects"> & { effects: Partial<Effect>[] };

export function waiting(use: Use): WaitingUse {
  const isSet = ([field, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(BLANK_EFFECT[field as keyof Effect]);
  return { ...use, effects: use.effects.map((effect) => Object.fromEntries(Object.entries(effect).filter(isSet))) };
}

function resumed(use: WaitingUse): Use {
  return { ...use, effects: use.effects.map((effect) => ({ ...BLANK_EFFECT, ...effect })) };
}

export interface ManeuverStrike extends Incoming {
  kind: "maneuver";
  use: WaitingUse;
  rollClass: RollClass;
  /** A kick or a strike, whose damage comes through a parry. */
  hurts: boolean;
}

/** A maneuver's `place` for one of the four limbs, at random. */
export const ANY_LIMB = "limb";

/** A maneuver that was neither dodged nor parried. */
export function* connectManeuver(bout: D100Bout, foe: D100Fighter, strike: ManeuverStrike): Rolling<Next> {
  const { rollClass } = strike;
  const use = resumed(strike.use);
  const names = { name: use.user.name, move: use.name, foe: foe.name };
  bout.story = say("Story.maneuverOn", names);

  if (rollClass === "weapon") {
    const [weapon] = weaponsToTake(foe);
    const contest = { ...disarmContest(bout, foe, weapon, { martial: true }), label: use.name };
    if (yield* rollContest(bout, contest)) {
      const place = foe.hasLocations ? "rightArm" : BODY;
      return yield* followEffects(bout, { ...use, thing: weapon && named(weapon), blow: { place } });
    }
    bout.story = say("Story.maneuverFailsOn", names);
    return undefined;
  }

  // A push or a hold that ignores armor has no need of a location.
  if (rollClass === "touch" && !strike.place && !use.effects.some(wounds)) return yield* followEffects(bout, use);

  const place = yield* placeOf(bout, foe, strike);
  const needsSkin = (effect: Effect) => effect.kind !== "damage" && effect.on === "foe";
  const stopped =
    rollClass === "standard" && use.effects.some(needsSkin) && !(yield* getsThrough(bout, foe, use, place));
  const effects = stopped ? use.effects.filter((effect) => !needsSkin(effect)) : use.effects;
  if (!effects.length && stopped) bout.story = say("Story.maneuverFailsOn", names);
  return yield* followEffects(bout, { ...use, effects, blow: { place, ignoresArmor: rollClass === "touch" } });
}

/** All that is left of a parried maneuver: a kick's or a strike's damage. */
export function* rollManeuverBlow(bout: D100Bout, strike: ManeuverStrike): Rolling<Omit<Blow, "victim"> | undefined> {
  const { hurts, place } = strike;
  const use = resumed(strike.use);
  const effects = use.effects.filter(({ kind, on }) => hurts && kind === "damage" && on === "foe");
  const next = yield* followEffects(bout, { ...use, effects, blow: isLocation(place) ? { place } : {} });
  const stage = next?.stage;
  return isStage(stage, "blow") ? stage.blow : undefined;
}

function wounds({ kind, status }: Effect): boolean {
  return kind === "damage" || (kind === "condition" && status === "crippled");
}

function* placeOf(bout: D100Bout, foe: D100Fighter, { place }: ManeuverStrike): Rolling<string> {
  if (!foe.hasLocations) return BODY;
  if (place === ANY_LIMB) return LIMB_LOCATIONS[(yield* die(LIMB_LOCATIONS.length)) - 1] ?? BODY;
  return place ?? (yield* rollLocation(bout, foe));
}

/** The attack's martial damage is rolled, and not dealt, to see whether it beats the armor. */
function* getsThrough(bout: D100Bout, foe: D100Fighter, { basic }: Use, place: string): Rolling<boolean> {
  const armor = Sum.of(say("Part.armor"), armorAt(foe, place));
  if (!armor.total || !basic) return true;
  const force = yield* rollSum(multiplyDice(basic, 2));
  const through = force.total > armor.total;
  const values = { force: force.outcomeAbout(), armor: armor.about(foe), place: placeName(place) };
  bout.tell(say(through ? "D100.Line.beatsArmor" : "D100.Line.armorHolds", values));
  return through;
}
