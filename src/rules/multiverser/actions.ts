import type { Choice } from "../exchange/choice.ts";
import { escapes } from "../exchange/escape.ts";
import { totalModifier } from "../exchange/modifiers.ts";
import { say } from "../exchange/phrase.ts";
import { useUpAttackModifiers } from "../exchange/round.ts";
import { bareHandChance, type MultiverserBout } from "./fighter.ts";
import { rollTest, testOf } from "./success-roll.ts";

/** An escape is rolled as a bare-handed attack on the holder. */
export function escapeRolls(bout: MultiverserBout): Choice[] {
  const { attacker: fighter } = bout;
  return escapes(bout, ({ hold }, foe, label) => {
    const { escape = { rollClass: "standard", modifier: 0 }, using } = hold;
    const weapon = foe.weapons.find(({ id }) => id === using?.id);
    const test = testOf(bout, {
      ...escape,
      fighter,
      foe,
      label,
      baseChance: bareHandChance(fighter),
      style: fighter.style,
      weapon,
    });
    return {
      odds: test.chance,
      notes: [say(`Multiverser.Roll.${escape.rollClass}`), say("Note.takesAttack")],
      *roll() {
        useUpAttackModifiers(bout, foe);
        return (yield* rollTest(bout, test)).success;
      },
    };
  });
}

/** Any other skill or check on the character paper; and one against control, for a fighter trained to resist it. */
export function successRolls(bout: MultiverserBout): Choice[] {
  const training = totalModifier(bout.attacker, "mindSave");
  return [typedRoll(bout, "successRoll", 0), ...(training ? [typedRoll(bout, "mindSave", training)] : [])];
}

function typedRoll(bout: MultiverserBout, id: string, modifier: number): Choice {
  const { attacker: fighter } = bout;
  const label = say(`Multiverser.Choice.${id}`);
  return {
    id,
    group: "check",
    label,
    plain: true,
    asks: [{ key: "chance", kind: "number", initial: 50, min: 0, max: 100 }],
    *play() {
      const baseChance = bout.declaredNumber("chance");
      const test = testOf(bout, { fighter, label, baseChance, modifier, rollClass: "none" });
      const { success } = yield* rollTest(bout, test);
      bout.story = say(success ? "Multiverser.Story.succeeds" : "Multiverser.Story.fails", { name: fighter.name });
      return undefined;
    },
  };
}
