import type { MoveOptions } from "../documents/moves.ts";
import { actorAt } from "../platform/actors.ts";
import * as rules from "../rules.ts";
import { Refusal, say } from "../rules/exchange/phrase.ts";
import { explainingRefusals } from "../text/words.ts";

type Posted = Promise<ChatMessage.Implementation | undefined>;

/** An actor or its UUID. */
type Who = Actor.Implementation | string;

function withFighter(who: Who | undefined, act: (actor: Actor.Implementation) => Posted): Posted {
  return explainingRefusals(() => {
    const actor = typeof who === "string" ? actorAt(who) : who;
    if (!actor?.isFighter) throw new Refusal(say("Refusal.noFighter"));
    return act(actor);
  });
}

/** `game.system.api`, for macros and modules. docs/macros.md describes it, and every member is a promise. */
export const api = {
  attack: (who: Who, item: string, options?: MoveOptions) => withFighter(who, (actor) => actor.attack(item, options)),
  useManeuver: (who: Who, item: string, options?: MoveOptions) =>
    withFighter(who, (actor) => actor.useManeuver(item, options)),
  rollSkill: (who: Who, item: string, options?: MoveOptions) =>
    withFighter(who, (actor) => actor.rollSkill(item, options)),
  act: (who: Who, choice: string, options?: MoveOptions) => withFighter(who, (actor) => actor.act(choice, options)),
  useItem: (who: Who, id: string, options?: MoveOptions) =>
    withFighter(who, (actor) => {
      const item = actor.items.get(id);
      if (!item) throw new Refusal(say("Refusal.noItem", { name: actor.fighterName }));
      return item.use(options);
    }),
  rules,
};
