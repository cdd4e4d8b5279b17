import { findBlocks } from "./blocks.ts";
import { makeFighters } from "./fighters.ts";
import { scan } from "./scan.ts";
import type { ParsedStatBlock } from "./types.ts";

export { isThrown } from "./damage.ts";
export { fromPercentile } from "./percentile.ts";
export type { Characteristic, ParsedAttack, ParsedFighter, ParsedSkill, ParsedStatBlock } from "./types.ts";

/** 200 KB, counted in characters. */
const LIMIT = 200 * 1024;

/** Thrown for a text that is too long to read. `size` and `limit` are in characters. */
export class StatBlockTooLargeError extends RangeError {
  override readonly name = "StatBlockTooLargeError";
  readonly size: number;
  readonly limit = LIMIT;

  constructor(size: number) {
    super(`statBlockTooLarge: ${size} > ${LIMIT}`);
    this.size = size;
  }
}

/**
 * Reads d100 stat blocks as books, PDFs and forums give them. A fighter needs at least one characteristic or hit points.
 * @throws {StatBlockTooLargeError} for a text over 200 KB.
 */
export function parseStatBlock(text: string): ParsedStatBlock {
  if (text.length > LIMIT) throw new StatBlockTooLargeError(text.length);
  const pieces = scan(text);
  const { preamble, blocks } = findBlocks(pieces);
  const unread = new Set(preamble);
  const fighters = blocks.flatMap((block) => makeFighters(block, unread));
  return { fighters, unread: pieces.filter((piece) => unread.has(piece)).map(({ verbatim }) => verbatim) };
}
