import type { Next } from "../exchange/choice.ts";
import type { Rolling } from "../exchange/dice.ts";
import { tryDisarm } from "./disarm.ts";
import type { D100Bout, D100Fighter } from "./fighter.ts";
import { grab } from "./grapple.ts";
import { connectManeuver } from "./maneuver-strike.ts";
import { rollBlow, sendBlow, type Strike } from "./strike.ts";

/** What a strike does when nothing has stopped it. */
export function* connect(bout: D100Bout, defender: D100Fighter, strike: Strike): Rolling<Next> {
  switch (strike.kind) {
    case "blow":
      return yield* sendBlow(bout, defender, yield* rollBlow(bout, strike));
    case "grapple":
      return yield* grab(bout, defender, strike);
    case "disarm":
      return yield* tryDisarm(bout, defender, strike);
    case "maneuver":
      return yield* connectManeuver(bout, defender, strike);
  }
}
