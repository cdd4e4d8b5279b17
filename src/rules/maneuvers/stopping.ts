import type { Bout } from "../exchange/bout.ts";
import type { Choice } from "../exchange/choice.ts";
import { conditionName } from "../exchange/describe.ts";
import { say } from "../exchange/phrase.ts";
import { followAfterwards } from "./effects.ts";

/** A fighter may stop an exertion before its time is up, and pay its price at once. */
export function stoppingEarly(bout: Bout): Choice[] {
  const { attacker } = bout;
  return attacker.conditions
    .filter(({ status, afterwards }) => status === "favoured" && afterwards)
    .map((condition) => ({
      id: `stop:${condition.id}`,
      group: "action",
      label: say("Choice.stop", { move: conditionName(condition) }),
      play() {
        bout.end(attacker, ({ id }) => id === condition.id);
        bout.story = say("Story.stops", { name: attacker.name, move: conditionName(condition) });
        return followAfterwards(bout, condition, { stopped: true });
      },
    }));
}
