import type { Condition } from "./condition.ts";
import { addTo, type Clock, sameRound, type Tally } from "./fighter.ts";

/** One step's changes to one actor, or one edit by hand. Writing it twice is the same as writing it once. */
export interface Entry {
  /** Orders an actor's entries. */
  at: number;
  /** The actor that it was written for. A copy, or a token of that actor, inherits only the tally. */
  actor: string;
  card?: string;
  clock?: Clock;
  tally?: Tally;
  round?: Tally;
  /** Ids of the conditions that it began. */
  began?: string[];
  ended?: Condition[];
  void?: boolean;
}

/** All that has happened to an actor: recent entries by step id, and the totals of older ones. */
export interface Ledger {
  entries: Record<string, Entry>;
  folded: { actor: string; through: number; tally: Tally };
}

/** Once there are more than `most` entries, all but the newest `kept` are folded. */
const FOLDING = { most: 60, kept: 40 };

/** Whether an entry of this time is already in the actor's totals. A token's base folds only its own. */
export function isFolded({ folded }: Ledger, actor: string, at: number): boolean {
  return folded.actor === actor && at <= folded.through;
}

/** Oldest first, void ones too. */
export function entriesOf(ledger: Ledger, actor: string): (Entry & { id: string })[] {
  return Object.entries(ledger.entries)
    .filter(([, { at }]) => !isFolded(ledger, actor, at))
    .map(([id, entry]) => ({ ...entry, id }))
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

export function tallyOf(ledger: Ledger, actor: string): Tally {
  return total(ledger.folded.tally, entriesOf(ledger, actor));
}

/** What the actor has spent in one round. It lapses by itself when the round moves on. */
export function roundOf(ledger: Ledger, actor: string, clock: Clock | undefined): Tally {
  return entriesOf(ledger, actor)
    .filter((entry) => !entry.void && entry.actor === actor && sameRound(entry.clock, clock))
    .reduce((round, entry) => addTo(round, entry.round), {});
}

/** A time after everything in these ledgers, however wrong the clock of whoever wrote them. */
export function timeAfter(ledgers: readonly Ledger[], now: number): number {
  const times = ledgers.flatMap(({ entries, folded }) => [
    folded.through,
    ...Object.values(entries).map(({ at }) => at),
  ]);
  return Math.max(now, ...times.map((time) => time + 1));
}

/** The folding that is due, if any: new totals, and the entries that they replace. The present round is spared. */
export function foldingOf(
  ledger: Ledger,
  actor: string,
  now?: Clock,
): { folded: Ledger["folded"]; ids: string[] } | undefined {
  const entries = entriesOf(ledger, actor);
  if (entries.length <= FOLDING.most) return undefined;
  const firstKept = entries.find(
    (entry, index) => index >= entries.length - FOLDING.kept || sameRound(entry.clock, now),
  );
  const old = entries.filter(({ at }) => at < (firstKept?.at ?? Infinity));
  const through = old.at(-1)?.at;
  if (through === undefined) return undefined;
  return { folded: { actor, through, tally: total(ledger.folded.tally, old) }, ids: old.map(({ id }) => id) };
}

function total(start: Tally, entries: readonly Entry[]): Tally {
  return entries.reduce((tally, entry) => (entry.void || !entry.tally ? tally : addTo(tally, entry.tally)), start);
}
