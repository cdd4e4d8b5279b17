import { deal } from "../exchange/blow.ts";
import type { Choice, Next } from "../exchange/choice.ts";
import { named } from "../exchange/fighter.ts";
import { whyCannotWield } from "../exchange/holds.ts";
import { modifiersTo } from "../exchange/modifiers.ts";
import { say, type Text } from "../exchange/phrase.ts";
import { beginAttack, whyCannotAttack } from "../exchange/round.ts";
import { teaches } from "../maneuvers/lessons.ts";
import { categoryAt, categoryName, damageFrom, damageMods } from "./damage.ts";
import { bareHandChance, type Category, type MultiverserBout, type Style, type Weapon } from "./fighter.ts";
import { meetMissile } from "./missile.ts";
import { part, shareOfCover } from "./protection.ts";
import { rollTest, testOf } from "./success-roll.ts";

/** What a normal attack is made with. */
interface Means {
  id: string;
  label: Text;
  baseChance: number;
  category: Category;
  /** The active style, if it covers this attack. */
  style?: Style | undefined;
  bare?: boolean;
  weapon?: Weapon;
}

/** The normal attacks: bare hands, each weapon, and anything improvised. All are standard rolls. */
export function attacks(bout: MultiverserBout): Choice[] {
  const { attacker } = bout;
  const { style } = attacker;
  const baseChance = bareHandChance(attacker);
  const label = style?.name ?? say("Multiverser.unarmed");
  const bare: Means = { id: "unarmed", label, baseChance, category: "annoying", style, bare: true };
  const weapons = attacker.weapons.map((weapon): Means => {
    const { id, name, skill, category } = weapon;
    const taught = teaches(style, "weapons", weapon);
    return { id, label: name, baseChance: skill, category, style: taught ? style : undefined, weapon };
  });
  const improvised = modifiersTo(attacker, "improvisedWeapon").map(({ label, value }, index): Means => {
    return { id: `improvised${index}`, label, baseChance, category: categoryAt(value) ?? "annoying", style };
  });
  return [bare, ...weapons, ...improvised].map((means) => attack(bout, means));
}

function attack(bout: MultiverserBout, means: Means): Choice {
  const { attacker: fighter, defender: foe } = bout;
  const { label, baseChance, style, weapon } = means;
  const coverShare = throwingStyle(means)?.coverOnRoll;
  const test = testOf(bout, { fighter, foe, label, baseChance, style, rollClass: "standard", coverShare });
  return {
    id: `attack:${means.id}`,
    group: "attack",
    label,
    ...(weapon && { item: weapon.id }),
    odds: test.chance,
    notes: [categoryName(means.category)],
    // Bare hands may always be a kick.
    refusal: whyCannotAttack(bout, fighter, { kick: !!means.bare }) ?? (weapon && whyCannotWield(fighter, weapon)),
    foe: "wanted",
    *play() {
      beginAttack(bout);
      const { roll, success } = yield* rollTest(bout, test);
      if (success) return hit(bout, means, roll);
      const names = { attacker: fighter.name, move: label };
      bout.story = foe ? say("Story.misses", { ...names, defender: foe.name }) : say("Story.missesAlone", names);
      return undefined;
    },
  };
}

function hit(bout: MultiverserBout, means: Means, roll: number): Next {
  const { attacker, defender: foe } = bout;
  const { category, style, weapon } = means;
  const throwing = throwingStyle(means);
  const cover = part("cover", foe && throwing ? -shareOfCover(foe, throwing.coverOnDamage) : 0);
  const damage = damageFrom(bout, roll, category, [...damageMods(style, foe), cover]);
  bout.tell(say("Line.damage", { damage: damage.outcomeAbout(attacker, foe) }));
  const names = { attacker: attacker.name, move: means.label };
  if (!foe) {
    bout.story = say("Story.hitsAlone", names);
    return undefined;
  }
  const key = means.bare ? `Multiverser.Deed.${style?.basicAttack ?? "blow"}` : "Deed.with";
  const deed = (bout.story = say(key, { ...names, defender: foe.name }));
  const blow = { victim: named(foe), deed, damage: damage.total, ...(throwing && { fall: true }) };
  return weapon?.missile ? meetMissile(bout, weapon, blow) : deal(blow);
}

/** The style, if this is the basic attack of one that pushes or throws. */
function throwingStyle({ bare, style }: Means): Style | undefined {
  return bare && style?.basicAttack !== "blow" ? style : undefined;
}
