import type { Choice, Next, Prompt } from "../exchange/choice.ts";
import type { Rolling } from "../exchange/dice.ts";
import { isPinned } from "../exchange/holds.ts";
import { modifiersTo } from "../exchange/modifiers.ts";
import { say } from "../exchange/phrase.ts";
import { canAct } from "./body.ts";
import { connect } from "./connect.ts";
import { dodging } from "./dodge.ts";
import type { D100Bout, D100Fighter } from "./fighter.ts";
import { noteAttacker } from "./intent.ts";
import { parries } from "./parry.ts";
import { characteristicTest, rollTest } from "./skill-roll.ts";
import type { Strike } from "./strike.ts";

/** Puts a hit to the defender. One who cannot act is not asked. */
export function* confront(bout: D100Bout, defender: D100Fighter, strike: Strike): Rolling<Next> {
  const names = { attacker: bout.attacker.name, defender: defender.name, move: strike.move };
  bout.story = say("Story.attacks", names);
  if (!canAct(defender) || isPinned(defender)) {
    bout.tell(say("Line.cannotDefend", { name: defender.name }));
    return yield* connect(bout, defender, strike);
  }
  const [deflection] = strike.ranged ? modifiersTo(defender, "missileSave") : [];
  if (
    deflection &&
    (yield* rollTest(bout, { ...characteristicTest(defender, "dex"), label: deflection.label })).success
  ) {
    bout.story = say("Story.deflects", names);
    return undefined;
  }
  const prompt: Prompt<Strike> = { by: defender.id, ask: say("Prompt.defend", { name: defender.name }), stage: strike };
  return prompt;
}

/** The defender's answers to a hit: one defence against each attack. */
export function defences(bout: D100Bout, defender: D100Fighter, strike: Strike): Choice[] {
  const takeIt: Choice = {
    id: "take",
    group: "take",
    label: say("Choice.take"),
    play: () => connect(bout, defender, strike),
  };
  return [dodging(bout, defender, strike), ...parries(bout, defender, strike), takeIt].map((choice) => ({
    ...choice,
    play() {
      noteAttacker(bout, defender);
      return choice.play();
    },
  }));
}
