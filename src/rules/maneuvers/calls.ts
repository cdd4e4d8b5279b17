import type { Bout } from "../exchange/bout.ts";
import type { Choice } from "../exchange/choice.ts";
import { die } from "../exchange/dice.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import { followEffects } from "./effects.ts";
import type { Use } from "./use.ts";

/** A maneuver that is waiting for the referee to answer a yes-or-no question. */
export interface CallStage {
  name: "call";
  use: Use;
  verdict: string;
  question: Phrase;
}

/** The referee rolls against a typed chance or simply rules; then the maneuver goes on. */
export function callChoices(bout: Bout, { use, verdict, question }: CallStage): Choice[] {
  const goOn = (yes: boolean) => followEffects(bout, { ...use, verdicts: { ...use.verdicts, [verdict]: yes } });
  const word = (yes: boolean) => say(yes ? "Choice.yes" : "Choice.no");
  const ruling = (yes: boolean): Choice => ({
    id: yes ? "yes" : "no",
    group: "answer",
    label: word(yes),
    play() {
      bout.tell(say("Line.ruled", { question, answer: word(yes) }));
      return goOn(yes);
    },
  });
  const rolling: Choice = {
    id: "roll",
    group: "answer",
    label: say("Choice.rollForIt"),
    asks: [{ key: "chance", kind: "number", initial: 50, min: 0, max: 100 }],
    *play() {
      const chance = bout.declaredNumber("chance");
      const roll = yield* die(100);
      bout.tell(say("Line.rolledCall", { question, roll, chance, answer: word(roll <= chance) }));
      return yield* goOn(roll <= chance);
    },
  };
  return [rolling, ruling(true), ruling(false)];
}
