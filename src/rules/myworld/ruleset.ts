import { askModifier, BEHIND, RUNNING } from "../exchange/declarations.ts";
import { standingUpSlowly } from "../exchange/falls.ts";
import { Sum } from "../exchange/figure.ts";
import { inHand } from "../exchange/gear.ts";
import { say } from "../exchange/phrase.ts";
import type { Ruleset } from "../exchange/ruleset.ts";
import { stoppingEarly } from "../maneuvers/stopping.ts";
import { escapeRolls, saves } from "./actions.ts";
import { arbiter } from "./arbiter.ts";
import { attacks } from "./attack.ts";
import { canAct, land, woundStatuses } from "./body.ts";
import { objectChoices, type ObjectStage } from "./breakage.ts";
import type { MyWorldFighter } from "./fighter.ts";
import { guardOf } from "./guard.ts";
import { maneuverMoves } from "./maneuvers.ts";
import { type MyWorldSettings, SETTINGS } from "./settings.ts";

const ROLLED_CLASSES = ["standard", "touch", "token", "weapon"] as const;

export const ruleset: Ruleset<MyWorldFighter, MyWorldSettings, ObjectStage> = {
  settings: SETTINGS,
  declarations: [askModifier(20), BEHIND, RUNNING],
  answerDeclarations: [],
  arbiter,

  moves: (bout) => [
    ...escapeRolls(bout),
    ...attacks(bout),
    ...maneuverMoves(bout),
    ...stoppingEarly(bout),
    ...standingUpSlowly(bout),
    ...saves(bout),
  ],
  answers: objectChoices,

  land,
  places: () => [],
  woundStatuses,
  canAct,
  initiative: () => "1d6",

  readings({ attacker, defender }) {
    const [weapon] = inHand(attacker);
    const own = (key: "thac0" | "save") => Sum.of(say(`MyWorld.${key}`), attacker[key]).about(attacker);
    return [
      ...ROLLED_CLASSES.map((rollClass) => ({
        label: say(`MyWorld.Reading.${rollClass}`),
        value: guardOf(attacker, rollClass, defender, weapon).ac,
      })),
      { label: say("MyWorld.thac0"), value: own("thac0") },
      { label: say("MyWorld.save"), value: own("save") },
    ];
  },

  roundNotes: () => [],
};
