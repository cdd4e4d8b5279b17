import type { Bout } from "./bout.ts";
import { type Ask, type Choice, type Prompt, REFEREE } from "./choice.ts";
import { resultOf, type Rolling } from "./dice.ts";
import { BODY, type Named } from "./fighter.ts";
import type { Figure } from "./figure.ts";
import { type Phrase, say } from "./phrase.ts";

/** Damage that has been rolled and not yet turned into a wound. */
export interface Blow {
  victim: Named;
  /** The start of the story: "Mei kicks Bruno". */
  deed: Phrase;
  damage: number;
  place?: string | undefined;
  ignoresArmor?: boolean;
  fall?: boolean;
  knockout?: boolean;
  /** The knockout contest's d100, kept so that moving or amending the blow does not roll it again. */
  knockoutRoll?: number;
  /** Points that a parry stops; with a place, only there. */
  parry?: { points: Figure; place?: string };
  /** The victim may take it in another place. */
  movable?: boolean;
}

/** Landing is a step of its own, so that it can wait for the referee or be replaced without new dice. */
export interface BlowStage {
  name: "blow" | "landed";
  blow: Blow;
}

const MOST_DAMAGE = 9999;

/** Ends a step with a blow on its way. */
export function deal(blow: Blow): Prompt<BlowStage> {
  return { by: REFEREE, ask: say("Prompt.confirm"), stage: { name: "blow", blow } };
}

export function placeName(place: string): Phrase {
  return say(`Place.${place}`);
}

/** "Mei kicks Bruno in the chest for 7." */
export function woundStory({ deed, fall }: Blow, place: string, wound: number): Phrase {
  if (!wound) return say("Story.unhurt", { deed });
  if (place === BODY) return say("Story.wound", { deed, wound });
  return say(fall ? "Story.woundTo" : "Story.woundAt", { deed, wound, place: placeName(place) });
}

export function askPlace(places: readonly string[], initial: string): Ask {
  return {
    key: "place",
    kind: "option",
    initial,
    options: places.map((value) => ({ value, label: placeName(value) })),
  };
}

export function blowChoices(bout: Bout, { name, blow }: BlowStage): Choice[] {
  const victim = bout.fighter(blow.victim);
  const places = bout.ruleset.places(victim);
  const { place = "rolled" } = blow;
  const asksPlace = places.length ? [askPlace([...new Set([place, ...places])], place)] : [];

  function* land(changes: Partial<Blow>, note?: Phrase): Rolling<Prompt<BlowStage>> {
    if (note) bout.tell(note);
    const landed = yield* resultOf(bout.ruleset.land(bout, victim, { ...blow, ...changes }));
    return { by: landed.movable ? victim.id : REFEREE, stage: { name: "landed", blow: landed } };
  }
  const declaredPlace = () => places.find((known) => known === bout.declared.place) ?? blow.place;

  const choices: Choice[] = [];
  if (name === "blow") choices.push({ id: "land", group: "answer", label: say("Choice.land"), play: () => land({}) });
  else if (blow.movable && places.length) {
    choices.push({
      id: "elsewhere",
      group: "answer",
      label: say("Choice.elsewhere"),
      asks: asksPlace,
      refusal: bout.situation.late ? say("Refusal.late") : undefined,
      play: () => land({ place: declaredPlace() }),
    });
  }
  const damage = bout.declaredNumber("damage");
  choices.push({
    id: "amend",
    group: "amend",
    label: say("Choice.amend"),
    refereeOnly: true,
    asks: [{ key: "damage", kind: "number", initial: blow.damage, min: 0, max: MOST_DAMAGE }, ...asksPlace],
    play: () => land({ damage, place: declaredPlace(), movable: false }, say("Line.amended", { damage })),
  });
  return choices;
}
