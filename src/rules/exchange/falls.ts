import type { Blow } from "./blow.ts";
import type { Bout } from "./bout.ts";
import { type Fighter, has } from "./fighter.ts";
import { Sum } from "./figure.ts";
import { modifiersTo } from "./modifiers.ts";
import { say } from "./phrase.ts";

export function knockDown(bout: Bout, fighter: Fighter): void {
  if (has(fighter, "prone")) return;
  bout.begin(fighter, { status: "prone" });
  bout.tell(say("Line.falls", { name: fighter.name }));
}

export function standUp(bout: Bout, fighter: Fighter): void {
  bout.end(fighter, ({ status }) => status === "prone");
  bout.story = say("Story.stands", { name: fighter.name });
}

/** A blow's damage before armor: half, rounded down, if it is a fall and the victim knows how to take one. */
export function damageTo(victim: Fighter, blow: Blow): Sum {
  const damage = Sum.of(say("Part.damage"), blow.damage);
  const [softFall] = blow.fall ? modifiersTo(victim, "softFall") : [];
  return softFall ? damage.dividedBy(softFall.label, 2, Math.floor) : damage;
}
