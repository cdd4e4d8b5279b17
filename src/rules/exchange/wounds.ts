import type { Status } from "./condition.ts";
import { BODY, counted, type Fighter, has, type Tally } from "./fighter.ts";
import type { Ruleset } from "./ruleset.ts";

type Wounded = Pick<Fighter, "tally">;

/** Damage in one place. Its `excess` is what a limb took beyond what one blow can cost the total. */
export function woundAt(fighter: Wounded, place: string): number {
  return counted(fighter, `wound:${place}`) + counted(fighter, `excess:${place}`);
}

/** Hit points lost in all. */
export function totalWounds(fighter: Wounded): number {
  return woundedPlaces(fighter).reduce((total, place) => total + counted(fighter, `wound:${place}`), 0);
}

/** Worst first. */
export function woundedPlaces(fighter: Wounded): string[] {
  const keys = Object.keys(fighter.tally).filter((key) => /^(wound|excess):/.test(key) && counted(fighter, key));
  const places = new Set(keys.map((key) => key.slice(key.indexOf(":") + 1)));
  return [...places].sort((a, b) => woundAt(fighter, b) - woundAt(fighter, a));
}

/** The changes that heal up to `points` in one place. */
export function healingAt(fighter: Wounded, place: string, points: number): Tally {
  const wound = Math.min(points, counted(fighter, `wound:${place}`));
  const excess = Math.min(points - wound, counted(fighter, `excess:${place}`));
  const untreated = points >= woundAt(fighter, place) ? counted(fighter, `untreated:${place}`) : 0;
  const taken = { [`wound:${place}`]: wound, [`excess:${place}`]: excess, [`untreated:${place}`]: untreated };
  return Object.fromEntries(Object.entries(taken).flatMap(([key, by]) => (by ? [[key, -by]] : [])));
}

/** The changes that give back up to `points` hit points, to the worst wounds first. */
export function healing(fighter: Wounded, points: number): Tally {
  const changes: Tally = {};
  let left = points;
  for (const place of woundedPlaces(fighter)) {
    const lost = counted(fighter, `wound:${place}`);
    if (left > 0) Object.assign(changes, healingAt(fighter, place, left >= lost ? woundAt(fighter, place) : left));
    left -= lost;
  }
  return changes;
}

/** The changes for a wound typed in by hand. */
export function settingWound(fighter: Wounded, place: string, wound: number): Tally {
  const by = wound - woundAt(fighter, place);
  return by > 0 ? { [`wound:${place}`]: by, [`untreated:${place}`]: 1 } : healingAt(fighter, place, -by);
}

/** The changes for hit points typed in by hand, where no place is named. */
export function settingTotalWounds(fighter: Wounded, wounds: number): Tally {
  const by = wounds - totalWounds(fighter);
  return by > 0 ? settingWound(fighter, BODY, woundAt(fighter, BODY) + by) : healing(fighter, -by);
}

/** The statuses that wounds alone give a fighter, leaving out any that a condition gives already. */
export function statusesFromWounds(ruleset: Ruleset, fighter: Fighter): Status[] {
  return ruleset.woundStatuses(fighter).filter((status) => !has(fighter, status));
}
