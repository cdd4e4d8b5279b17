import type { ParsedFighter } from "./types.ts";

/** Above this, a score is beyond any human on the usual scale. */
const HUMAN_LIMIT = 21;

/**
 * Whether a fighter's scores are on the 7th-edition scale. `marked` says that the block has a Build, or chances with
 * their half and fifth. STR, CON and SIZ alone prove nothing, since a monster's are huge on either scale.
 */
export function isPercentile({ characteristics, hitPoints }: ParsedFighter, marked: boolean): boolean {
  const { con, siz, dex, int, pow, app, edu } = characteristics;
  const telling = [dex, int, pow, app, edu].filter((score) => score !== undefined).sort((a, b) => a - b);
  if (!Object.values(characteristics).some((score) => score > HUMAN_LIMIT)) return false;
  // Hit points are half of CON + SIZ on the usual scale, and a tenth on the other (a fifth in pulp games).
  if (hitPoints && con && siz) {
    return hitPoints * 4 < con + siz && (marked || (telling.at(-1) ?? Infinity) > HUMAN_LIMIT);
  }
  const median = telling[(telling.length - 1) >> 1] ?? 0;
  return marked || (median >= 35 && (dex ?? median) >= 25);
}

/** The fighter with its characteristics divided by 5, rounded down but not to 0. Nothing else depends on the scale. */
export function fromPercentile(fighter: ParsedFighter): ParsedFighter {
  const fifths = Object.entries(fighter.characteristics).map(([key, score]): [string, number] => [
    key,
    score && Math.max(1, Math.floor(score / 5)),
  ]);
  return { ...fighter, characteristics: Object.fromEntries(fifths), percentile: false };
}
