import type { Choice } from "../exchange/choice.ts";
import { standUp } from "../exchange/falls.ts";
import { has, spent } from "../exchange/fighter.ts";
import { endHold, type HoldEnd, holdsOn } from "../exchange/holds.ts";
import { modifierTo } from "../exchange/modifiers.ts";
import { say } from "../exchange/phrase.ts";
import { beginAttack, loseRoundsAttacks, spendAttack, whyNoAttackLeft, whyNotFree } from "../exchange/round.ts";
import { bareHandChance, type MultiverserBout, type MultiverserFighter } from "./fighter.ts";
import { rollTest, testOf } from "./success-roll.ts";

/** An escape is an attack that does no damage. No attack ends a contact. */
export function escapes(bout: MultiverserBout): Choice[] {
  return holdsOn(bout.attacker).flatMap((end) => {
    const holder = bout.find(end.hold.holder.id);
    return holder && end.hold.grip !== "contact" ? [escaping(bout, end, holder)] : [];
  });
}

function escaping(bout: MultiverserBout, end: HoldEnd, holder: MultiverserFighter): Choice {
  const { attacker: fighter } = bout;
  const { escape = { rollClass: "standard", modifier: 0 }, using } = end.hold;
  const label = say("Choice.escape", { name: holder.name });
  const test = testOf(bout, {
    ...escape,
    fighter,
    foe: holder,
    label,
    baseChance: bareHandChance(fighter),
    style: fighter.style,
    weapon: holder.weapons.find(({ id }) => id === using?.id),
  });
  return {
    id: `escape:${end.id}`,
    group: "hold",
    label,
    odds: test.chance,
    notes: [say(`Multiverser.Roll.${escape.rollClass}`), say("Note.takesAttack")],
    refusal: whyNoAttackLeft(bout, fighter),
    *play() {
      bout.face(holder);
      beginAttack(bout);
      const { success } = yield* rollTest(bout, test);
      if (success) endHold(bout, end);
      bout.story = say(success ? "Story.escapes" : "Story.failsToEscape", { name: fighter.name, holder: holder.name });
      return undefined;
    },
  };
}

/** Getting up without a maneuver takes the whole minute. */
export function standing(bout: MultiverserBout): Choice[] {
  const { attacker } = bout;
  if (!has(attacker, "prone")) return [];
  const need = say("Need.sole");
  return [
    {
      id: "stand",
      group: "recover",
      label: say("Choice.stand"),
      notes: [need],
      refusal: whyNotFree(bout, attacker) ?? (spent(attacker, "attacks") ? say("Refusal.needs", { need }) : undefined),
      play() {
        spendAttack(bout);
        loseRoundsAttacks(bout, attacker);
        standUp(bout, attacker);
        return undefined;
      },
    },
  ];
}

/** Any other skill or check on the character paper; and one against control, for a fighter trained to resist it. */
export function successRolls(bout: MultiverserBout): Choice[] {
  const training = modifierTo(bout.attacker, "mindSave");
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
