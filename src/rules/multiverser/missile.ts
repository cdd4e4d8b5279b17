import { type Blow, deal } from "../exchange/blow.ts";
import { yesOrNo } from "../exchange/calls.ts";
import { type Choice, type Prompt, REFEREE } from "../exchange/choice.ts";
import { named } from "../exchange/fighter.ts";
import { isPinned } from "../exchange/holds.ts";
import { totalModifier } from "../exchange/modifiers.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import { followEffects } from "../maneuvers/effects.ts";
import {
  type Arm,
  canAct,
  levelAt,
  type MultiverserBout,
  type MultiverserFighter,
  type MultiverserManeuver,
} from "./fighter.ts";
import { rollTest, testOf } from "./success-roll.ts";

/** A missile is on target. Its victim may try to catch it, and then to avoid it. */
export interface MissileStage {
  name: "catch" | "avoid";
  weapon: Arm;
  blow: Blow;
}

/** A maneuver that needs a missile in flight is an answer to one. */
export function catchesMissiles({ needs }: Pick<MultiverserManeuver, "needs">): boolean {
  return needs.includes("missile");
}

/** Puts a missile that has hit to a victim who can do something about it; otherwise it lands. */
export function meetMissile(bout: MultiverserBout, { id, name, skill, density, category }: Arm, blow: Blow): Prompt {
  const victim = bout.fighter(blow.victim);
  const stage: MissileStage = { name: "catch", weapon: { id, name, skill, density, category }, blow };
  if (!canReact(victim) || !victim.maneuvers.some(catchesMissiles)) return uncaught(bout, stage);
  bout.story = say("Story.attacks", namesIn(bout, stage));
  return { by: victim.id, ask: say("Prompt.defend", { name: victim.name }), stage };
}

export function missileChoices(bout: MultiverserBout, stage: MissileStage): Choice[] {
  const victim = bout.fighter(stage.blow.victim);
  if (stage.name === "avoid") {
    return yesOrNo(bout, avoids(victim), (avoided) => {
      if (!avoided) return deal(stage.blow);
      bout.story = say("Story.dodges", namesIn(bout, stage));
      return undefined;
    });
  }
  return [
    ...victim.maneuvers.filter(catchesMissiles).map((maneuver) => catching(bout, victim, maneuver, stage)),
    { id: "take", group: "take", label: say("Multiverser.Choice.noCatch"), play: () => uncaught(bout, stage) },
  ];
}

function catching(
  bout: MultiverserBout,
  fighter: MultiverserFighter,
  maneuver: MultiverserManeuver,
  stage: MissileStage,
): Choice {
  const { attacker: foe } = bout;
  const { id, name, escape } = maneuver;
  const test = testOf(bout, { ...maneuver, fighter, foe, label: name, style: fighter.style, weapon: stage.weapon });
  return {
    id: `catch:${id}`,
    group: "parry",
    label: name,
    item: id,
    odds: test.chance,
    refusal: canReact(fighter) ? undefined : say("Line.cannotDefend", { name: fighter.name }),
    *play() {
      const { roll, success } = yield* rollTest(bout, test);
      if (!success) return uncaught(bout, stage);
      bout.story = say("Multiverser.Story.catches", namesIn(bout, stage));
      const use = { name, user: named(fighter), foe: named(foe), roll, level: levelAt(maneuver), escape };
      return yield* followEffects(bout, { ...use, aim: "person", effects: maneuver.success });
    },
  };
}

function uncaught(bout: MultiverserBout, stage: MissileStage): Prompt {
  const victim = bout.fighter(stage.blow.victim);
  if (!canReact(victim) || !totalModifier(victim, "missileSave")) return deal(stage.blow);
  bout.story = say("Story.attacks", namesIn(bout, stage));
  return { by: REFEREE, ask: avoids(victim), stage: { ...stage, name: "avoid" } };
}

function canReact(fighter: MultiverserFighter): boolean {
  return canAct(fighter) && !isPinned(fighter);
}

function avoids({ name }: MultiverserFighter): Phrase {
  return say("Multiverser.Call.avoids", { name });
}

function namesIn({ attacker }: MultiverserBout, { weapon, blow }: MissileStage): Record<string, string> {
  return { attacker: attacker.name, defender: blow.victim.name, move: weapon.name };
}
