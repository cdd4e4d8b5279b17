import { signed } from "../exchange/describe.ts";
import { rollSum } from "../exchange/dice.ts";
import { Sum } from "../exchange/figure.ts";
import { multiply, parseFormula } from "../exchange/formula.ts";
import { inHand } from "../exchange/gear.ts";
import { modifiersTo } from "../exchange/modifiers.ts";
import { say } from "../exchange/phrase.ts";
import type { Effect } from "../maneuvers/maneuver.ts";
import { type Arbiter, REFEREES_CALL, type Use } from "../maneuvers/use.ts";
import { categoryAt, damageFrom, damageMods } from "./damage.ts";
import type { MultiverserBout, MultiverserFighter } from "./fighter.ts";
import type { MultiverserSettings } from "./settings.ts";

/** Checks, breakage and attacks on cover are in the referee's own book, so they are the referee's to call. */
export const arbiter: Arbiter<MultiverserFighter, MultiverserSettings> = {
  save(bout, _fighter, _save, modifier) {
    if (modifier) bout.tell(say("Multiverser.Line.checkAt", { modifier: signed(modifier) }));
    return REFEREES_CALL;
  },

  *damage(bout, use, effect) {
    const { source, dice, times, perLevel } = effect;
    const damage =
      source === "dice" ? yield* rollSum(multiply(parseFormula(dice || "0"), times)) : fromRoll(bout, use, effect);
    return damage.plus(say("Part.level"), perLevel * use.level);
  },

  breaks(bout, { aim }, { breaksMetal }) {
    if (aim === "armor") bout.tell(say("Multiverser.Line.onCover"));
    if (!breaksMetal) bout.tell(say("Multiverser.Line.notMetal"));
    return REFEREES_CALL;
  },
};

function fromRoll(bout: MultiverserBout, use: Use, effect: Effect): Sum {
  const user = bout.fighter(use.user);
  const foe = use.foe && bout.fighter(use.foe);
  const category = effect.source === "foeWeapon" ? foe && inHand(foe)[0]?.category : categoryAt(effect.times);
  if (!category) return Sum.of(say("Multiverser.Part.none"), 0);
  const victim = effect.on === "foe" ? foe : user;
  if (!victim || !comesOfFall(use, effect)) {
    return damageFrom(bout, use.roll, category, effect.on === "foe" ? damageMods(user.style, foe) : []);
  }
  // The fall may share a blow with the kick that caused it, so only this part is softened.
  const damage = damageFrom(bout, use.roll, category);
  if (use.verdicts?.[`${effect.on}:steadfast`]) return damage.becomes(say("Multiverser.Part.stoodFirm"), 0);
  const [softFall] = modifiersTo(victim, "softFall");
  return softFall ? damage.dividedBy(softFall.label, 2, Math.floor) : damage;
}

/** Damage is a fall's if it is listed straight after one, or an agility check avoids it. */
function comesOfFall({ effects }: Use, effect: Effect): boolean {
  const before = effects[effects.indexOf(effect) - 1];
  return effect.save === "agility" || (before?.kind === "fall" && before.on === effect.on);
}
