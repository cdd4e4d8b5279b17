import { readDamage } from "./damage.ts";
import { makeEntry } from "./entries.ts";
import { CHARACTERISTIC, readField } from "./fields.ts";
import type { Meaning, Reading } from "./pieces.ts";

/** The columns of a table that has one fighter, or one weapon, to a row. The column of names is left out. */
export interface Table {
  of: "fighters" | "weapons";
  columns: string[];
  rows: number;
}

/** A row of a table of fighters: its label, its cells each behind its column's name, and how much of the line it took. */
export interface FighterRow {
  label: string;
  cells: (Meaning & { verbatim: string })[];
  length: number;
}

/** Every row gets a copy of what its table shares, so without a limit the time would not be linear. */
const MOST_ROWS = 100;
const LONGEST_LINE = 300;
const IS_CHARACTERISTIC = new RegExp(`^(?:${CHARACTERISTIC})$`, "i");
const CHANCE_COLUMN = /^(?:(?:att(?:ack|k)?|atk|skill|chance|hit|a)%?(?:\/\S+)?|%)$/i;
const DAMAGE_COLUMN = /^(?:damage|dmg|dam)$/i;
const VALUE = /^(?:[-+]?d?\d[-+/d\d]*%?|-{1,2}|n\/a|none)\.?$/i;

/** Reads a line as the head of a table. */
export function readHeader(line: string): Table | undefined {
  if (line.length > LONGEST_LINE || /\d/.test(line)) return undefined;
  const columns = line
    .replace(/hit points/i, "HP")
    .replace(/(?:damage|dmg) bonus/i, "DB")
    .replace(/(attack|parry|skill) %/gi, "$1%")
    .split(/[ ,;.:]+/)
    .filter(Boolean);
  if (/^(?:name|no|#|weapons?|attacks?)$/i.test(columns[0] ?? "")) columns.shift();
  const count = (pattern: RegExp) => columns.filter((column) => pattern.test(column)).length;
  if (count(IS_CHARACTERISTIC) >= Math.max(3, columns.length / 3)) return { of: "fighters", columns, rows: 0 };
  return count(CHANCE_COLUMN) && count(DAMAGE_COLUMN) ? { of: "weapons", columns, rows: 0 } : undefined;
}

function readCell(column: string, value: string): Meaning & { verbatim: string } {
  const verbatim = `${column} ${value}`;
  const field = readField(verbatim, 0);
  if (field?.end === verbatim.replace(/\.$/, "").length) return { ...field, verbatim };
  const chance = /^\d{1,3}%$/.test(value);
  return { ...(chance ? makeEntry(column, parseInt(value), false) : { kind: "prose" }), verbatim };
}

/** Reads a line as a fighter. With a cell too few or too many it is no row, since the columns would be a guess. */
export function readFighterRow(line: string, { columns, rows }: Table): FighterRow | undefined {
  if (line.length > LONGEST_LINE || rows >= MOST_ROWS) return undefined;
  const words = [...line.matchAll(/[^ ,;]+/g)];
  const isValue = words.map(([word]) => VALUE.test(word));
  let first = isValue.indexOf(true);
  if (first < 0) return undefined;
  const end = [...isValue, false].indexOf(false, first);
  if (end - first === columns.length + 1 && parseInt(words[first]?.[0] ?? "") === rows + 1) first++;
  if (end - first !== columns.length) return undefined;
  return {
    label: line.slice(0, words[first]?.index).replace(/[ ,;:.]{1,3}$/, ""),
    cells: columns.map((column, n) => readCell(column, words[first + n]?.[0] ?? "")),
    length: (words[end]?.index ?? line.length + 1) - 1,
  };
}

/** Reads a line as a weapon. A row with further columns, such as strike rank and parry, also goes in the notes. */
export function readWeaponRow(line: string, { columns }: Table): Reading | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const words = line.replace(/ ?\+ ?/g, "+").split(" ");
  const first = words.findIndex((word, n) => n > 0 && /^(?:\d[\d/%]*$|\d*d\d|-+$)/i.test(word));
  const cell = (pattern: RegExp) => words[first + columns.findIndex((column) => pattern.test(column))] ?? "";
  const chance = /^(\d{1,3})%?(\/\S+)?$/.exec(cell(CHANCE_COLUMN));
  const written = cell(DAMAGE_COLUMN);
  const sum = readDamage(written, 0);
  const damage = sum?.end === written.length && /d/i.test(written) ? sum.terms : undefined;
  if (first < 0 || !chance || !(damage ?? /^(?:-+|special)$/i.test(written))) return undefined;
  const entry = makeEntry(words.slice(0, first).join(" "), Number(chance[1]), true);
  const noted = !damage || !entry.attack || Boolean(chance[2]) || words.length > first + 2;
  return { ...entry, damage, noted, end: line.length };
}
