import { deal } from "../exchange/blow.ts";
import type { Choice, Next } from "../exchange/choice.ts";
import { die, type Rolling } from "../exchange/dice.ts";
import { named, spent } from "../exchange/fighter.ts";
import { type Part, Sum } from "../exchange/figure.ts";
import { holdsBy, isPinned } from "../exchange/holds.ts";
import { modifiersTo, totalModifier } from "../exchange/modifiers.ts";
import { type Phrase, say, type Text } from "../exchange/phrase.ts";
import { beginAttack, whyCannotAttack } from "../exchange/round.ts";
import { teaches } from "../maneuvers/lessons.ts";
import { numberToHit } from "./armor-class.ts";
import { canAct, whyCannotUse } from "./body.ts";
import { attackModifiers, hitTest, oddsFor, rollTest, saveTest, type Test, withModifiers } from "./d20.ts";
import { type Damage, damageOf, describeDamage, rollDamage } from "./damage.ts";
import type { MyWorldBout, MyWorldFighter, Weapon } from "./fighter.ts";
import { guardOf } from "./guard.ts";

/** The attacker's normal attacks. Whatever the style, each is rolled against the foe's whole AC. */
export function attacks(bout: MyWorldBout): Choice[] {
  const { attacker } = bout;
  const weapons = [...attacker.weapons.filter(({ damage }) => damage), ...improvised(attacker)];
  return [attack(bout), ...weapons.map((weapon) => attack(bout, weapon))];
}

function attack(bout: MyWorldBout, weapon?: Weapon): Choice {
  const { attacker, defender } = bout;
  // A hold that leaves its holder only kicks lets any style kick.
  const kick =
    !weapon && (attacker.style?.method === "kick" || holdsBy(attacker).some(({ hold }) => hold.holderMay === "kick"));
  const label = weapon?.name ?? say(kick ? "MyWorld.Choice.kick" : "MyWorld.Choice.unarmed");
  const modifiers = attackModifiers(bout, defender, weapon);
  const damage = damageOf(attacker, weapon);
  const test = defender && hitTest(bout, label, guardOf(defender, "standard", attacker), modifiers);
  return {
    id: `attack:${weapon?.id ?? "unarmed"}`,
    group: "attack",
    ...(weapon && { item: weapon.id }),
    label,
    odds: test && oddsFor(test),
    notes: [describeDamage(damage)],
    refusal:
      whyCannotAttack(bout, attacker, { kick }) ?? whyCannotUse(attacker, weapon, kick) ?? whyTooSlow(attacker, weapon),
    foe: "wanted",
    play() {
      beginAttack(bout);
      if (!test) return unopposed(bout, label, modifiers, damage);
      const names = { attacker: attacker.name, defender: defender.name, move: label };
      const deed = say(weapon ? "Deed.with" : kick ? "MyWorld.Deed.kick" : "MyWorld.Deed.unarmed", names);
      return strike(bout, defender, { test, damage, deed, weapon });
    },
  };
}

interface Strike {
  test: Test;
  damage: Damage;
  deed: Phrase;
  weapon: Weapon | undefined;
}

function* strike(bout: MyWorldBout, foe: MyWorldFighter, { test, damage, deed, weapon }: Strike): Rolling<Next> {
  const names = { attacker: bout.attacker.name, defender: foe.name, move: test.label };
  if (!(yield* rollTest(bout, test)).success) {
    bout.story = say(weapon ? "Story.misses" : "MyWorld.Story.misses", names);
    return undefined;
  }
  if (weapon && (yield* deflects(bout, foe, weapon))) {
    bout.story = say("Story.deflects", names);
    return undefined;
  }
  bout.story = deed;
  return deal({ victim: named(foe), deed, damage: yield* tellDamage(bout, damage) });
}

/** With no foe, the card gives the best AC that the roll would hit, and the damage in case it does. */
function* unopposed(bout: MyWorldBout, move: Text, modifiers: Part[], damage: Damage): Rolling<Next> {
  const { attacker } = bout;
  const roll = yield* die(20);
  const total = withModifiers(roll, { modifiers, of: [attacker] });
  const plain = Sum.of(say("MyWorld.thac0"), attacker.thac0).minus(say("MyWorld.Part.rolled"), total.total);
  let best = plain.total;
  while (numberToHit(attacker.thac0, best - 1) <= total.total) best--;
  const ac = plain.becomes(say("MyWorld.Part.twenties"), best).outcomeAbout(attacker);
  bout.story = say("MyWorld.Story.unopposed", { name: attacker.name, move, ac });
  bout.tell(say("MyWorld.Line.unopposed", { roll, total }));
  if (roll === 20 && bout.settings.naturalTwenty) bout.tell(say("MyWorld.Line.naturalTwenty"));
  yield* tellDamage(bout, damage);
  return undefined;
}

function* tellDamage(bout: MyWorldBout, damage: Damage): Rolling<number> {
  const sum = yield* rollDamage(damage);
  bout.tell(say("Line.damage", { damage: sum.outcomeAbout(bout.attacker) }));
  return sum.total;
}

/** A fighter who is trained to, and free to move, saves against each missile that is not magical. */
function* deflects(bout: MyWorldBout, foe: MyWorldFighter, { range, plus }: Weapon): Rolling<boolean> {
  const [training] = modifiersTo(foe, "missileSave");
  if (!training || range === "melee" || plus || !canAct(foe) || isPinned(foe)) return false;
  return (yield* rollTest(bout, saveTest(foe, training.label))).success;
}

/** A style's extra attacks are for bare hands and its own weapons. */
function whyTooSlow(fighter: MyWorldFighter, weapon: Weapon | undefined): Phrase | undefined {
  if (!weapon || weapon.id === IMPROVISED || teaches(fighter.style, "weapons", weapon)) return undefined;
  const allowed = fighter.ownAttacks * Math.max(1, totalModifier(fighter, "haste"));
  return spent(fighter, "attacks") < allowed ? undefined : say("MyWorld.Refusal.outsideStyle", { weapon: weapon.name });
}

const IMPROVISED = "improvised";

/** A cloth or the like, wielded as a spear. */
function improvised(fighter: MyWorldFighter): Weapon[] {
  return modifiersTo(fighter, "improvisedWeapon")
    .slice(0, 1)
    .map(({ label, value }) => ({
      id: IMPROVISED,
      key: IMPROVISED,
      name: typeof label === "string" ? label : "",
      equipped: true,
      damage: `1d${Math.max(1, value)}`,
      plus: 0,
      skill: { toHit: 0, damage: 0 },
      range: "melee",
      twoHanded: true,
      material: "cloth",
      breakable: true,
    }));
}
