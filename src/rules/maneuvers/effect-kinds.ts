import type { Bout } from "../exchange/bout.ts";
import type { Condition, Hold, Modifier } from "../exchange/condition.ts";
import { describeCondition, describeHold } from "../exchange/describe.ts";
import { resultOf, roll, type Rolling } from "../exchange/dice.ts";
import { knockDown } from "../exchange/falls.ts";
import { type Fighter, named } from "../exchange/fighter.ts";
import { parseFormula } from "../exchange/formula.ts";
import { drop, inHand } from "../exchange/gear.ts";
import { endHold, holdsBy, holdsOf, partnerIn, restrains, takeHold } from "../exchange/holds.ts";
import { say } from "../exchange/phrase.ts";
import { attacksLeft, loseRoundsAttacks } from "../exchange/round.ts";
import type { Effect, EffectKind } from "./maneuver.ts";
import type { Use } from "./use.ts";

/** One effect about to happen to one fighter. */
interface Happening {
  bout: Bout;
  use: Use;
  effect: Effect;
  target: Fighter;
  afterwards: Effect[];
}

/** What each kind of effect does to a fighter. */
export const EFFECTS: Record<Exclude<EffectKind, "break">, (happening: Happening) => Rolling<void> | void> = {
  *damage({ bout, use, effect, target }) {
    const sum = yield* resultOf(bout.ruleset.arbiter.damage(bout, use, effect));
    const damage = sum.within(say("Part.floor"), 0);
    bout.tell(say("Line.damage", { damage: damage.outcomeAbout(use.user, target) }));
    const earlier = use.dealt;
    if (earlier?.victim.id === target.id) {
      use.dealt = { ...earlier, damage: earlier.damage + damage.total };
      return;
    }
    if (earlier) yield* resultOf(bout.ruleset.land(bout, bout.fighter(earlier.victim), earlier));
    const names = { attacker: use.user.name, defender: target.name, move: use.name };
    const onFoe = effect.on === "foe";
    const deed = say(onFoe ? "Deed.with" : "Deed.backfire", names);
    use.dealt = { ...(onFoe && use.blow), victim: named(target), deed, damage: damage.total };
  },

  *hold({ bout, use, effect, target, afterwards }) {
    const user = bout.fighter(use.user);
    if (user === target) return;
    const { name, escape, using } = use;
    const trapped = effect.grip === "weapon" ? use.thing : undefined;
    const grip = effect.grip === "weapon" && !trapped ? "limb" : effect.grip;
    const hold: Hold = { holder: use.user, victim: named(target), grip, holderMay: effect.holderMay };
    Object.assign(hold, trapped && { trapped }, using && { using }, escape && { escape });
    if (!trapped && use.blow?.place) hold.place = use.blow.place;

    for (const end of holdsBy(user)) if (end.name === name) endHold(bout, end);
    const holder = { name, modifiers: effect.modifiers, against: target.id };
    const victim = { name, ...(yield* duration(use, effect, afterwards)) };
    const line = describeHold(takeHold(bout, hold, { holder, victim }));
    bout.tell(say("Line.condition", { name: user.name, condition: line }));
  },

  *condition({ bout, use, effect, target, afterwards }) {
    const { status } = effect;
    if (effect.removes) {
      bout.end(target, (condition) => condition.status === status);
      bout.tell(say("Line.noLonger", { name: target.name, status: say(`Status.${status}`) }));
      return;
    }
    const place = status === "crippled" && effect.on === "foe" ? use.blow?.place : undefined;
    afflict(bout, target, {
      status,
      name: use.name,
      ...(place && { place }),
      ...(yield* duration(use, effect, afterwards)),
    });
  },

  *modifier({ bout, use, effect, target, afterwards }) {
    const { modifiers } = effect;
    const time = yield* duration(use, effect, afterwards);
    if (time.rounds === 0 && !bout.clock) return;
    const status = modifiers.every(helps) ? "favoured" : "hindered";
    // The same maneuver again renews its modifiers; it does not stack them.
    bout.end(target, (condition) => condition.name === use.name && condition.status === status);
    afflict(bout, target, { status, name: use.name, modifiers, ...time });
  },

  fall({ bout, use, effect, target }) {
    if (effect.on === "foe" && use.pushed && use.dealt && !effect.beyond) use.dealt = { ...use.dealt, fall: true };
    knockDown(bout, target);
  },

  *push({ bout, use, effect, target }) {
    const feet = (yield* amount(use, effect)) + (use.running ? effect.withRun : 0);
    bout.tell(say(effect.direction === "leap" ? "Line.leaps" : "Line.pushed", { name: target.name, feet }));
    if (effect.on === "user" || !feet) return;
    use.pushed = feet;
    // Contact survives a push, since no attack ends it.
    for (const end of holdsOf(target)) {
      if (restrains(end) && partnerIn(end.hold, target.id).id === use.user.id) endHold(bout, end);
    }
  },

  disarm({ bout, use, effect, target }) {
    const weapon = (effect.on === "foe" ? use.thing : use.using) ?? inHand(target)[0];
    if (weapon) drop(bout, target, weapon);
  },

  loseAttacks({ bout, use, effect: { loses }, target }) {
    bout.tell(say(`Loses.${loses}`, { name: target.name }));
    if (loses === "round") loseRoundsAttacks(bout, target);
    else if (loses === "next" && attacksLeft(target)) bout.spend(target, "attacks");
    else if (bout.clock) {
      const stat = loses === "next" ? "lostAttacks" : "actsLast";
      bout.begin(target, { status: "hindered", name: use.name, modifiers: [{ stat, value: 1 }], rounds: 1 });
    }
  },
};

function afflict(bout: Bout, target: Fighter, details: Omit<Condition, "id">): void {
  const condition = describeCondition(bout.begin(target, details), bout.clock);
  bout.tell(say("Line.condition", { name: target.name, condition }));
}

function* amount(use: Use, { dice, times, perLevel, rollDivisor }: Effect): Rolling<number> {
  const rolled = dice ? (yield* roll(parseFormula(dice))).value : 0;
  return Math.max(0, rolled * times + perLevel * use.level + (rollDivisor && Math.ceil(use.roll / rollDivisor)));
}

type Duration = Pick<Condition, "rounds" | "until" | "afterwards">;

function* duration(use: Use, effect: Effect, afterwards: Effect[]): Rolling<Duration> {
  if (effect.lasts === "untilEnded") return {};
  if (effect.lasts !== "rounds") return { until: effect.lasts };
  const rounds = Math.max(0, (yield* amount(use, effect)) - (use.asRoundBegins ? 1 : 0));
  return { rounds, ...(afterwards.length > 0 && { afterwards }) };
}

function helps({ stat, value }: Modifier): boolean {
  return value > 0 !== ["toBeHit", "lostAttacks", "actsLast"].includes(stat);
}
