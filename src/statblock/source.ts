/** The pasted text, and a plain form of it for patterns to match. */
export interface Source {
  /** Has plain dashes, no markup, and between words only one space, one line break or one blank line. */
  plain: string;
  /** The pasted characters behind a stretch of `plain`. */
  verbatim(start: number, end: number): string;
}

/** White space, invisible marks and the markup of forums; a star between digits is a multiplication. */
const GAP = String.raw`(?:(?!\x1b\[)[\s\p{Cc}\p{Cf}|_\x60•·▪●◦]|(?<!\d)\*|\*(?!\d)|\.{2,}|[-=:]{3,}|(?<![^\n\r])[ \t]{0,8}[-–—#>]{1,6}(?=[ \t]))`;
/** A hyphen that only breaks a word across lines, or a terminal's colour code. */
const UNSEEN = String.raw`(?<=\p{L})[-\u00ad]\r?\n(?=\p{Ll})|\x1b\[[\d;]{0,20}m`;
const CHUNK = new RegExp(String.raw`(${UNSEEN})|(${GAP}{1,999})|[^]`, "gu");
const LINE_BREAK = /\r\n|[\n\r\f\v\u0085\u2028\u2029]/;

function plainLetter(letter: string): string {
  if (/[\p{Pd}−]/u.test(letter)) return "-";
  if (letter === "×") return "x";
  if (letter === "½") return "1/2";
  return /[\ufb00-\ufb06\uff01-\uff5e]/.test(letter) ? letter.normalize("NFKC") : letter;
}

/** Makes the plain form. Since no gap in it is longer than two characters, every pattern can have a bounded length. */
export function readSource(text: string): Source {
  let plain = "";
  const starts: number[] = [];
  const ends: number[] = [];
  let breaks = -1;
  for (const { 0: chunk, 1: unseen, 2: gap, index } of text.matchAll(CHUNK)) {
    if (unseen || (gap && !/\P{Cf}/u.test(gap))) continue;
    if (gap) {
      breaks = Math.max(breaks, 0) + gap.split(LINE_BREAK).length - 1;
      continue;
    }
    const space = breaks < 0 || !plain ? "" : "\n\n".slice(0, breaks) || " ";
    const added = space + plainLetter(chunk);
    plain += added;
    breaks = -1;
    while (starts.length < plain.length) {
      starts.push(index);
      ends.push(index + chunk.length);
    }
  }
  return { plain, verbatim: (start, end) => text.slice(starts[start], ends[end - 1]) };
}

/** Builds a pattern that ignores case and matches only where `matchAt` puts it. */
export function sticky(strings: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(strings, ...parts), "iuy");
}

/** Tries a sticky pattern at one position. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The rest of the line that begins at, or passes through, a position. */
export function restOfLine(text: string, at: number): string {
  const end = text.indexOf("\n", at);
  return text.slice(at, end < 0 ? undefined : end);
}

/** A name on one line, with its accents composed. */
export function tidy(name: string): string {
  return name.replace(/\s+/g, " ").trim().normalize();
}
