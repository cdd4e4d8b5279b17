import { CHARACTERISTICS } from "../rules/d100/base.ts";
import { type Phrase, say } from "../rules/exchange/phrase.ts";
import { fromPercentile, type ParsedFighter, parseStatBlock, StatBlockTooLargeError } from "../statblock/index.ts";

/** More than anyone would check in a preview, or could delete in comfort. */
const MOST_FIGHTERS = 100;

/** What has been typed into one fighter's preview: its name, characteristics by key, and whether to divide by 5. */
export type Edits = Partial<Record<string, string | boolean>>;

/** The fighters in a paste, and a line that says how the reading went. */
export function readPaste(text: string): { fighters: ParsedFighter[]; status: Phrase } {
  const none = (status: Phrase) => ({ fighters: [], status });
  try {
    const { fighters, unread } = parseStatBlock(text);
    const [first] = fighters;
    const count = fighters.length;
    if (!first) return none(text.trim() ? say("Importer.Status.none") : say("Importer.Status.empty"));
    if (count > MOST_FIGHTERS) return none(say("Importer.Status.tooMany", { count, limit: MOST_FIGHTERS }));
    // Text that belongs to no fighter is kept with the first.
    const owned = new Set(fighters.flatMap((fighter) => fighter.unread));
    first.unread = [...unread.filter((line) => !owned.has(line)), ...first.unread];
    return { fighters, status: say("Importer.Status.found", { count }) };
  } catch (error) {
    if (!(error instanceof StatBlockTooLargeError)) throw error;
    return none(say("Importer.Status.tooLarge", { size: Math.ceil(error.size / 1024), limit: error.limit / 1024 }));
  }
}

/** A fighter with its edits. A typed characteristic is never divided, and one that is no whole number is absent. */
export function edited(read: ParsedFighter, edits: Edits): ParsedFighter {
  const fighter = read.percentile && edits.divide !== false ? fromPercentile(read) : read;
  const scores = CHARACTERISTICS.flatMap((key): [string, number][] => {
    const score = String(edits[key] ?? fighter.characteristics[key]);
    return /^\d+$/.test(score) ? [[key, Number(score)]] : [];
  });
  return { ...fighter, name: String(edits.name ?? fighter.name).trim(), characteristics: Object.fromEntries(scores) };
}
