import type { Choice } from "../exchange/choice.ts";
import { declaredModifier } from "../exchange/declarations.ts";
import { escapes } from "../exchange/escape.ts";
import type { Part } from "../exchange/figure.ts";
import { modifiersTo } from "../exchange/modifiers.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import { useUpAttackModifiers } from "../exchange/round.ts";
import { hitTest, oddsFor, resultName, rollTest, saveTest } from "./d20.ts";
import type { MyWorldBout } from "./fighter.ts";
import { guardOf, toHitParts } from "./guard.ts";

/** An escape is an unarmed hit roll on the holder, or on the weapon or arms that keep the hold. */
export function escapeRolls(bout: MyWorldBout): Choice[] {
  const { attacker: victim } = bout;
  return escapes(bout, ({ hold, name = "" }, holder, label) => {
    const { using, escape: { rollClass, modifier } = { rollClass: "standard", modifier: 0 } } = hold;
    const weapon = holder.weapons.find(({ id }) => id === using?.id);
    const modifiers = [...toHitParts(victim, holder), { label: name, value: modifier }, declaredModifier(bout)];
    const guard = guardOf(holder, rollClass, victim, weapon);
    const test = rollClass === "none" ? undefined : hitTest(bout, label, guard, modifiers);
    return {
      odds: test && oddsFor(test),
      notes: [say("Note.takesAttack")],
      *roll() {
        useUpAttackModifiers(bout, holder);
        return !test || (yield* rollTest(bout, test)).success;
      },
    };
  });
}

/** The save, and the save of the mind for a fighter whose training adds to it. */
export function saves(bout: MyWorldBout): Choice[] {
  const training = modifiersTo(bout.attacker, "mindSave");
  const ofTheMind = training.length ? [saving(bout, "mindSave", say("Choice.mindSave"), training)] : [];
  return [saving(bout, "save", say("MyWorld.save"), []), ...ofTheMind];
}

function saving(bout: MyWorldBout, id: string, label: Phrase, bonuses: Part[]): Choice {
  const test = saveTest(bout.attacker, label, [...bonuses, declaredModifier(bout)]);
  return {
    id,
    group: "check",
    label,
    odds: oddsFor(test),
    plain: true,
    *play() {
      const { success } = yield* rollTest(bout, test);
      bout.story = say("Story.rolls", { name: test.name, skill: label, result: resultName("save", success) });
      return undefined;
    },
  };
}
