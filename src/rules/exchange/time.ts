import { followAfterwards } from "../maneuvers/effects.ts";
import type { Bout } from "./bout.ts";
import type { Choice } from "./choice.ts";
import type { Condition } from "./condition.ts";
import { conditionName } from "./describe.ts";
import { say } from "./phrase.ts";

/** The move that the referee's client plays for a fighter when a condition's time is up. */
export function runningOut(bout: Bout, condition: Condition): Choice {
  const { attacker: bearer } = bout;
  return {
    id: `runOut:${condition.id}`,
    group: "answer",
    label: conditionName(condition),
    refereeOnly: true,
    *play() {
      bout.end(bearer, ({ id }) => id === condition.id);
      bout.story = say("Story.runsOut", { name: bearer.name, condition: conditionName(condition) });
      return bout.ruleset.runOut?.(bout, condition) ?? (yield* followAfterwards(bout, condition));
    },
  };
}
