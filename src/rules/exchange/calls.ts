import type { Bout } from "./bout.ts";
import type { Choice, Next } from "./choice.ts";
import { die, resultOf, type Rolling } from "./dice.ts";
import { type Phrase, say } from "./phrase.ts";

/** The referee's answers to a yes-or-no question: roll against a typed chance, or simply rule. */
export function yesOrNo(bout: Bout, question: Phrase, goOn: (yes: boolean) => Rolling<Next> | Next): Choice[] {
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
      return yield* resultOf(goOn(roll <= chance));
    },
  };
  return [rolling, ruling(true), ruling(false)];
}
