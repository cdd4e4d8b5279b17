import type { Bout } from "../exchange/bout.ts";
import { yesOrNo } from "../exchange/calls.ts";
import type { Choice } from "../exchange/choice.ts";
import type { Phrase } from "../exchange/phrase.ts";
import { followEffects } from "./effects.ts";
import type { Use } from "./use.ts";

/** A maneuver that is waiting for the referee to answer a question. */
export interface CallStage {
  name: "call";
  use: Use;
  verdict: string;
  question: Phrase;
}

export function callChoices(bout: Bout, { use, verdict, question }: CallStage): Choice[] {
  return yesOrNo(bout, question, (yes) =>
    followEffects(bout, { ...use, verdicts: { ...use.verdicts, [verdict]: yes } }),
  );
}
