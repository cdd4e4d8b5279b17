import type { Choice } from "../exchange/choice.ts";
import { standUp } from "../exchange/falls.ts";
import { has, spent } from "../exchange/fighter.ts";
import type { Part } from "../exchange/figure.ts";
import { endHold, type HoldEnd, holdsOn } from "../exchange/holds.ts";
import { modifiersTo } from "../exchange/modifiers.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import { loseRoundsAttacks, spendAttack, whyNoAttackLeft, whyNotFree } from "../exchange/round.ts";
import { declaredModifier, hitTest, oddsFor, resultName, rollTest, saveTest } from "./d20.ts";
import type { MyWorldBout } from "./fighter.ts";
import { guardOf, toHitParts } from "./guard.ts";

/** One escape for each hold on the attacker. No attack ends a contact. */
export function escapes(bout: MyWorldBout): Choice[] {
  return holdsOn(bout.attacker)
    .filter(({ hold }) => hold.grip !== "contact")
    .map((end) => escaping(bout, end));
}

/** An unarmed hit roll on the holder, or on the weapon or arms that keep the hold. It does no damage. */
function escaping(bout: MyWorldBout, end: HoldEnd): Choice {
  const { attacker: victim } = bout;
  const { using, escape: { rollClass, modifier } = { rollClass: "standard", modifier: 0 } } = end.hold;
  const holder = bout.fighter(end.hold.holder);
  const weapon = holder.weapons.find(({ id }) => id === using?.id);
  const label = say("Choice.escape", { name: holder.name });
  const modifiers = [...toHitParts(victim, holder), { label: end.name ?? "", value: modifier }, declaredModifier(bout)];
  const guard = guardOf(holder, rollClass, victim, weapon);
  const test = rollClass === "none" ? undefined : hitTest(bout, label, guard, modifiers);
  return {
    id: `escape:${end.id}`,
    group: "hold",
    label,
    odds: test && oddsFor(test),
    notes: [say("Note.takesAttack")],
    refusal: whyNoAttackLeft(bout, victim),
    *play() {
      bout.face(holder);
      spendAttack(bout);
      bout.end(victim, ({ until }) => until === "nextAttack");
      const free = !test || (yield* rollTest(bout, test)).success;
      if (free) endHold(bout, end);
      bout.story = say(free ? "Story.escapes" : "Story.failsToEscape", { name: victim.name, holder: holder.name });
      return undefined;
    },
  };
}

/** Getting up takes the whole round. */
export function standing(bout: MyWorldBout): Choice[] {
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
