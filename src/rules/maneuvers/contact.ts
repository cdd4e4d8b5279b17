import type { Bout } from "../exchange/bout.ts";
import { yesOrNo } from "../exchange/calls.ts";
import { type Choice, REFEREE } from "../exchange/choice.ts";
import type { Fighter } from "../exchange/fighter.ts";
import { endHold, holdsOn, restrains } from "../exchange/holds.ts";
import { type Phrase, say } from "../exchange/phrase.ts";
import { spendAttack, whyNotFree } from "../exchange/round.ts";

/** The victim of a contact has leapt away, and the referee must say whether its user follows. */
export interface FollowStage {
  name: "follow";
  contact: string;
  question: Phrase;
}

/** No attack ends a contact: only a movement that its user cannot follow. */
export function breakingAway(bout: Bout): Choice[] {
  const { attacker: victim } = bout;
  return holdsOn(victim)
    .filter((end) => !restrains(end))
    .map(({ id, hold }) => ({
      id: `breakAway:${id}`,
      group: "hold",
      label: say("Choice.breakAway", { name: hold.holder.name }),
      notes: [say("Note.takesAttack")],
      refusal: whyNotFree(bout, victim),
      play() {
        const user = bout.fighter(hold.holder);
        bout.face(user);
        spendAttack(bout);
        bout.story = say("Story.leapsAway", { name: victim.name, user: user.name });
        bout.tell(say(canLeap(user) ? "Line.canLeap" : "Line.cannotLeap", { name: user.name }));
        const question = say("Call.follows", { name: user.name });
        return { by: REFEREE, ask: question, stage: { name: "follow", contact: id, question } satisfies FollowStage };
      },
    }));
}

export function followChoices(bout: Bout, { contact, question }: FollowStage): Choice[] {
  return yesOrNo(bout, question, (follows) => {
    const end = holdsOn(bout.attacker).find(({ id }) => id === contact);
    if (!end) return undefined;
    if (!follows) endHold(bout, end);
    bout.story = say(follows ? "Story.follows" : "Story.escapes", {
      name: bout.attacker.name,
      holder: end.hold.holder.name,
    });
    return undefined;
  });
}

function canLeap({ maneuvers }: Fighter): boolean {
  return maneuvers.some(({ success }) =>
    success.some(({ kind, direction }) => kind === "push" && direction === "leap"),
  );
}
