import type { Choice, Next } from "../exchange/choice.ts";
import type { Rolling } from "../exchange/dice.ts";
import { named } from "../exchange/fighter.ts";
import { parseFormula } from "../exchange/formula.ts";
import { inHand } from "../exchange/gear.ts";
import { modifiersTo } from "../exchange/modifiers.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import { beginAttack, releasedByAttack, whyCannotAttack } from "../exchange/round.ts";
import { isLocation, whyCannotUse } from "./body.ts";
import { describeContest } from "./contest.ts";
import { damageOf, describeDamage, tellDamage } from "./damage.ts";
import { confront } from "./defence.ts";
import { disarmContest, weaponsToTake } from "./disarm.ts";
import { type D100Bout, type D100Fighter, isWeapon, type Means, SKILLS, type Weapon } from "./fighter.ts";
import { attackChance, martialOdds, oddsFor, type Rolled, rollTest, type Test } from "./skill-roll.ts";
import type { BlowStrike, DisarmStrike, Incoming, Strike } from "./strike.ts";
import { martialArts, martialArtsFor } from "./style.ts";

const DEEDS: Record<string, string> = {
  [SKILLS.fist]: "D100.Deed.fist",
  [SKILLS.headButt]: "D100.Deed.headButt",
  [SKILLS.kick]: "D100.Deed.kick",
};

/** How one kind of attack differs from the others. */
interface Plan {
  id: string;
  label: Choice["label"];
  martialArts: number;
  notes: (martialChance: number) => Phrase[];
  refusal?: Phrase | undefined;
  grapples?: true;
  strike(incoming: Incoming, rolled: Rolled): Strike;
}

/** Every attack that the attacker has, as aimed. */
export function attacks(bout: D100Bout): Choice[] {
  const { attacker } = bout;
  const natural = attacker.skills.filter(({ key, damage }) => damage || key === SKILLS.grapple);
  const weapons = attacker.weapons.filter(({ damage, assists }) => damage || assists.length);
  const all: Means[] = [...natural, ...weapons, ...improvised(attacker)];
  return all.flatMap((means) => plansFor(bout, means).map((plan) => attack(bout, means, plan)));
}

function plansFor(bout: D100Bout, means: Means): Plan[] {
  if (bout.declared.aim === "disarm") return [disarming(bout, means)];
  if (!isWeapon(means)) return [means.key === SKILLS.grapple ? grappling(bout, means) : striking(bout, means)];
  const holds = means.assists.some((assist) => assist !== "disarm");
  return [...(means.damage ? [striking(bout, means)] : []), ...(holds ? [grappling(bout, means)] : [])];
}

function attack(bout: D100Bout, means: Means, plan: Plan): Choice {
  const { attacker, defender } = bout;
  const declared = bout.declaredText("aim");
  // There is nothing to aim at on a body without locations, so the chance is not halved.
  const aim = isLocation(declared) && defender?.hasLocations === false ? "" : declared;
  const chance = attackChance(bout, defender, means, !!aim);
  const test: Test = { fighter: attacker, label: means.name, chance, martialArts: plan.martialArts, skill: means };
  const kick = means.key === SKILLS.kick;
  const released = releasedByAttack(attacker, plan.grapples && defender);
  return {
    id: plan.id,
    group: "attack",
    item: means.id,
    label: plan.label,
    odds: oddsFor(test),
    notes: [
      ...plan.notes(martialOdds(test)),
      ...released.map(({ hold }) => say("D100.Note.letsGo", { name: hold.victim.name })),
    ],
    refusal: whyCannotAttack(bout, attacker, { kick }) ?? whyCannotUse(attacker, means) ?? plan.refusal,
    foe: "wanted",
    *play(): Rolling<Next> {
      beginAttack(bout, plan.grapples && defender);
      const rolled = yield* rollTest(bout, test);
      const names = { attacker: attacker.name, move: plan.label };
      if (!rolled.success) {
        bout.story = defender
          ? say("Story.misses", { ...names, defender: defender.name })
          : say("Story.missesAlone", names);
        return undefined;
      }
      const strike = plan.strike(incoming(means, plan.label, aim), rolled);
      if (defender) return yield* confront(bout, defender, strike);
      bout.story = say("Story.hitsAlone", names);
      if (strike.kind === "blow") yield* tellDamage(bout, strike.damage);
      return undefined;
    },
  };
}

function incoming(means: Means, move: Incoming["move"], aim: string): Incoming {
  const weapon = isWeapon(means) ? means : undefined;
  return {
    name: "defend",
    move,
    ...(isLocation(aim) && { place: aim }),
    ...(weapon && weapon.range !== "melee" && { ranged: true }),
    ...(weapon?.longHafted && { longHafted: true }),
  };
}

function striking(bout: D100Bout, means: Means): Plan {
  const knockout = bout.declared.knockout === true;
  const benefits = !isWeapon(means) || bout.settings.martialWeaponDamage;
  const described = (martial: boolean) => describeDamage(damageOf(bout, means, "success", martial));
  return {
    id: `attack:${means.id}`,
    label: means.name,
    martialArts: benefits ? martialArtsFor(bout.attacker, means) : 0,
    notes: (chance) => [
      say("Note.damage", { damage: described(false) }),
      ...(chance ? [say("D100.Note.martialDamage", { chance, damage: described(true) })] : []),
    ],
    refusal: knockout && isWeapon(means) && !means.blunt ? say("D100.Refusal.notBlunt") : undefined,
    strike: (from, rolled) => ({ ...blowWith(bout, means, from, rolled), ...(knockout && { knockout }) }),
  };
}

/** A plain blow with a natural attack or a weapon. */
export function blowWith(bout: D100Bout, means: Means, from: Incoming, { grade, martial }: Rolled): BlowStrike {
  const names = { attacker: bout.attacker.name, defender: bout.defender?.name ?? "" };
  const verb = isWeapon(means) ? undefined : DEEDS[means.key];
  const deed = verb ? say(verb, names) : say("Deed.with", { ...names, move: means.name });
  return { ...from, kind: "blow", deed, damage: damageOf(bout, means, grade, martial) };
}

function grappling({ attacker }: D100Bout, means: Means): Plan {
  const weapon = isWeapon(means) ? means : undefined;
  const techniques = weapon?.assists.filter((assist) => assist !== "disarm");
  const taught = techniques?.map((technique) => martialArtsFor(attacker, means, technique));
  return {
    id: `${weapon ? "grapple" : "attack"}:${means.id}`,
    label: weapon ? say("D100.Choice.holdWith", { weapon: weapon.name }) : means.name,
    grapples: true,
    martialArts: taught ? Math.max(...taught) : martialArtsFor(attacker, means),
    notes: (chance) => [say("D100.Note.hold"), ...(chance ? [say("D100.Note.martialHold", { chance })] : [])],
    strike: (from, { martial }) => ({ ...from, kind: "grapple", martial, ...(weapon && { using: named(weapon) }) }),
  };
}

function disarming(bout: D100Bout, means: Means): Plan {
  const { attacker, defender } = bout;
  const weapon = isWeapon(means) ? means : undefined;
  const assists = !!weapon?.damage && weapon.assists.includes("disarm");
  const attempt = (martial: boolean): Pick<DisarmStrike, "martial" | "assistance"> => ({
    martial,
    ...(assists && { assistance: { name: means.name, damage: parseFormula(means.damage) } }),
  });
  const [held] = defender ? weaponsToTake(defender) : [];
  const contest = (martial: boolean) =>
    defender && held && describeContest(disarmContest(bout, defender, held, attempt(martial)));
  return {
    id: `attack:${means.id}`,
    label: say("D100.Choice.disarmWith", { means: means.name }),
    martialArts: weapon ? martialArtsFor(attacker, "disarm", weapon) : martialArtsFor(attacker, "disarm"),
    notes(chance) {
      const [plain, martial] = [contest(false), contest(true)];
      return [
        ...(plain ? [plain] : []),
        ...(martial && chance ? [say("D100.Note.martialContest", { chance, contest: martial })] : []),
      ];
    },
    refusal: defender && !inHand(defender).length ? say("Refusal.unarmed", { name: defender.name }) : undefined,
    strike: (from, { martial }) => ({ ...from, kind: "disarm", ...attempt(martial) }),
  };
}

/** A cloth or the like, wielded as a spear at the fighter's Martial Arts. */
function improvised(fighter: D100Fighter): Weapon[] {
  return modifiersTo(fighter, "improvisedWeapon")
    .slice(0, 1)
    .map(({ label, value }) => ({
      id: "improvised",
      key: "improvised",
      name: typeof label === "string" ? label : "",
      equipped: true,
      chance: martialArts(fighter),
      damage: `1d${Math.max(1, value)}`,
      armorPoints: 0,
      hand: "both",
      range: "melee",
      pointed: true,
      blunt: false,
      metal: false,
      longHafted: false,
      shield: false,
      assists: [],
    }));
}
