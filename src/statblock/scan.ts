import { readEntry } from "./entries.ts";
import { readField } from "./fields.ts";
import type { Meaning, Piece, Section } from "./pieces.ts";
import { matchAt, readSource, restOfLine, type Source, sticky } from "./source.ts";
import { readFighterRow, readHeader, readWeaponRow, type Table } from "./tables.ts";

/** A bracketed remark is one word, so that nothing inside it is read as a value. */
const WORD = sticky`\([^()]{0,80}\)|[\p{L}\p{M}\d'’]{1,80}|[^]`;
/** The digits of "Dodge40%" are a word of their own. */
const GLUED = sticky`\p{L}{3,30}(?=\d{1,3}%)`;
const SEPARATORS = sticky`[\s,;.:]{0,3}`;
const FILLER = " ,;:.-=";

/** Cuts a paste into pieces, in one pass from left to right. */
class Scan {
  readonly pieces: Piece[] = [];
  readonly #source: Source;
  readonly #text: string;
  readonly #usesPercent: boolean;
  #at = 0;
  /** Where the text that nothing has claimed begins. */
  #from = 0;
  #line = 0;
  #section: Section = "none";
  /** Under a heading such as "Spells", whose percentages are not skills: for its line, or for its paragraph. */
  #prose?: "line" | "paragraph";
  #table?: Table;
  #scored = false;

  constructor(paste: string) {
    this.#source = readSource(paste);
    const text = (this.#text = this.#source.plain);
    this.#usesPercent = text.includes("%");
    while (this.#at < text.length) {
      if (text[this.#at] === "\n") this.#endLine();
      else if (!(this.#opens(this.#at) && this.#readTable()) && !this.#readField() && !this.#readEntry()) {
        this.#at += (matchAt(GLUED, text, this.#at) ?? matchAt(WORD, text, this.#at))?.[0].length ?? 1;
      }
    }
    this.#keepText(text.length);
  }

  #opens(at: number): Piece["opens"] {
    if (at && this.#text[at - 1] !== "\n") return undefined;
    return !at || this.#text[at - 2] === "\n" ? "paragraph" : "line";
  }

  #endLine(): void {
    const blank = this.#text[this.#at + 1] === "\n";
    if (this.#prose && this.#text[this.#at - 1] !== "," && (blank || this.#prose === "line")) {
      this.#keepText(this.#at);
      this.#prose = undefined;
    }
    this.#at += blank ? 2 : 1;
  }

  #push(meaning: Meaning, start: number, end: number): void {
    const verbatim = this.#source.verbatim(start, end);
    this.pieces.push({ verbatim, ...meaning, line: this.#line, opens: this.#opens(start) });
  }

  /** Keeps the unclaimed text up to a position, a piece to a line, without the punctuation that joined it on. */
  #keepText(until: number): void {
    let start = this.#from;
    for (const [n, line] of this.#text.slice(start, until).split("\n").entries()) {
      if (n && this.#text[start - 2] !== "\n") this.#line++;
      let [first, last] = [0, line.length];
      while (first < last && FILLER.includes(line.charAt(first)) && !/^[-.]\d/.test(line.slice(first, first + 2)))
        first++;
      while (last > first && " ,;".includes(line.charAt(last - 1))) last--;
      const words = line.slice(first, last);
      if (words) this.#push(this.#prose ? { kind: "prose" } : { kind: "text", words }, start + first, start + last);
      start += line.length + 1;
    }
    this.#from = until;
  }

  #claim(meaning: Meaning, start: number, end: number): true {
    this.#keepText(start);
    this.#push(meaning, start, end);
    this.#at = this.#from = end;
    return true;
  }

  #readTable(): boolean {
    const at = this.#at;
    const line = restOfLine(this.#text, at);
    const end = at + line.length;
    if (this.#table && this.#readRow(line, this.#table)) return true;
    const table = readHeader(line);
    if (!table) return false;
    if (!(table.of === "weapons" ? readWeaponRow : readFighterRow)(this.#lineAfter(end), table)) return false;
    this.#claim(
      { kind: "heading", section: "none", noted: table.of === "weapons" && table.columns.length > 2 },
      at,
      end,
    );
    this.#table = table;
    this.#prose = undefined;
    return true;
  }

  #lineAfter(end: number): string {
    return restOfLine(this.#text, end + (this.#text[end + 1] === "\n" ? 2 : 1));
  }

  #readRow(line: string, table: Table): boolean {
    const at = this.#at;
    if (table.of === "weapons") {
      const weapon = readWeaponRow(line, table);
      return weapon ? this.#claim(weapon, at, at + line.length) : false;
    }
    const row = readFighterRow(line, table);
    if (!row) return false;
    table.rows++;
    // A lone row without a label is one fighter's scores set under their names.
    const lone = !row.label && table.rows === 1 && !readFighterRow(this.#lineAfter(at + line.length), table);
    if (!lone) this.#claim({ kind: "row", name: row.label || `#${table.rows}` }, at, at + row.length);
    else this.#keepText(at);
    for (const cell of row.cells) this.pieces.push({ ...cell, line: this.#line });
    this.#at = this.#from = at + row.length;
    this.#scored = true;
    return true;
  }

  /** Whether a field that ends at a position is only part of a sentence, as in "it drains 2 STR a round". */
  #inSentence(end: number): boolean {
    const text = this.#text;
    const before = text.slice(Math.max(this.#from, this.#at - 30), this.#at);
    if (!(this.#prose ? /\S $/ : /(?:^|\s)\p{Ll}+ $/u).test(before) || text[end] === ":") return false;
    const next = readField(text, end + (matchAt(SEPARATORS, text, end)?.[0].length ?? 0));
    return !next || next.kind === "heading";
  }

  #readField(): boolean {
    const at = this.#at;
    const field = /[\p{L}\d#]/u.test(this.#text.charAt(at)) && readField(this.#text, at);
    if (!field) return false;
    const colon = this.#text.slice(at, field.end + 1).includes(":");
    if (!colon && this.#inSentence(field.end)) return false;
    // Without a colon, "Weapons" may be the end of a skill's name, as in "Heavy Weapons".
    const unclaimed = this.#text.slice(Math.max(this.#from, at - 2), at);
    if (field.kind === "heading" && !colon && /\p{L} /u.test(unclaimed)) return false;
    this.#keepText(at);
    this.#prose = undefined;
    if (field.kind === "heading" && field.section === "prose") {
      this.#at = field.end;
      this.#prose = /^ ?:?\n/.test(this.#text.slice(field.end, field.end + 3)) ? "paragraph" : "line";
      return true;
    }
    if (field.kind === "heading") this.#section = field.section;
    if (field.kind === "score") this.#scored = true;
    if (field.kind === "score" && field.key !== "hitPoints") this.#section = "none";
    if (field.kind === "heading" || field.kind === "score") this.#table = undefined;
    return this.#claim(field, at, field.end);
  }

  #readEntry(): boolean {
    if (this.#prose) return false;
    const follows = this.pieces.at(-1)?.kind === "entry";
    const listing = this.#section !== "none" || (this.#scored && (follows || !this.#usesPercent));
    const entry = readEntry(this.#text, this.#at, { from: this.#from, section: this.#section, listing });
    return entry ? this.#claim(entry, entry.start, entry.end) : false;
  }
}

/** Cuts a paste into pieces. */
export function scan(paste: string): Piece[] {
  return new Scan(paste).pieces;
}
