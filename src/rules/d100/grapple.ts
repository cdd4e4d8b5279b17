import { placeName } from "../exchange/blow.ts";
import type { Choice, Next, Prompt } from "../exchange/choice.ts";
import type { Rolling } from "../exchange/dice.ts";
import { BODY, named } from "../exchange/fighter.ts";
import { inHand } from "../exchange/gear.ts";
import { endHold, holdsBy, letGo, takeHold } from "../exchange/holds.ts";
import { say } from "../exchange/phrase.ts";
import { rollLocation } from "./body.ts";
import type { D100Bout, D100Fighter } from "./fighter.ts";
import { attemptsAtOnce } from "./hold-moves.ts";
import type { GrappleStrike } from "./strike.ts";

/** A martial hold has just been taken, and its holder may use it at once. */
export interface HoldStage {
  name: "hold";
  hold: string;
}

/** A grapple that has got through takes a hold. */
export function* grab(
  bout: D100Bout,
  victim: D100Fighter,
  { place: aim, martial, using }: GrappleStrike,
): Rolling<Next> {
  const { attacker: holder } = bout;
  if (holder === victim) return undefined;
  const place = (victim.hasLocations ? aim : BODY) ?? (yield* rollLocation(bout, victim));
  // A fighter keeps one grapple at a time.
  for (const earlier of holdsBy(holder).filter(({ hold }) => hold.holderMay === "letsGo")) {
    if (earlier.hold.victim.id === victim.id) endHold(bout, earlier);
    else letGo(bout, earlier);
  }
  const end = takeHold(bout, {
    holder: named(holder),
    victim: named(victim),
    grip: "grasp",
    holderMay: "letsGo",
    place,
    ...(martial && { martial }),
    ...(using && { using }),
  });
  const names = { attacker: holder.name, defender: victim.name, place: placeName(place) };
  bout.story = say(martial ? "D100.Story.martialHold" : "D100.Story.hold", names);

  const stillWielded = !using || inHand(holder).some(({ id }) => id === using.id);
  if (!stillWielded || !attemptsAtOnce(bout, end).length) return undefined;
  const stage: HoldStage = { name: "hold", hold: end.id };
  return { by: holder.id, ask: say("D100.Prompt.hold", { name: holder.name }), stage } satisfies Prompt;
}

export function holdChoices(bout: D100Bout, stage: HoldStage): Choice[] {
  const end = holdsBy(bout.attacker).find(({ id }) => id === stage.hold);
  const label = say(end ? "D100.Choice.holdOn" : "Choice.done");
  return [...(end ? attemptsAtOnce(bout, end) : []), { id: "done", group: "answer", label, play: () => undefined }];
}
