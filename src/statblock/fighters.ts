import { damageBonus } from "../rules/d100/base.ts";
import { type Block, nameIn } from "./blocks.ts";
import { basicDamage, isThrown } from "./damage.ts";
import { isPercentile } from "./percentile.ts";
import type { Entry, Piece } from "./pieces.ts";
import type { ParsedFighter } from "./types.ts";

/** The 7th edition has flat penalties where the others roll dice. */
const FLAT_PENALTIES: Record<string, string> = { "-1d4": "-1", "-1d6": "-2" };

function bonusOf({ damageBonus: stated, characteristics: { str, siz }, percentile }: ParsedFighter) {
  if (stated || str === undefined || siz === undefined) return stated;
  if (!percentile) return damageBonus(str + siz);
  const bonus = damageBonus(Math.floor((str + siz) / 5));
  return FLAT_PENALTIES[bonus] ?? bonus;
}

/** Sets values unless one of them is set already: a second value for the same thing is not ours to choose. */
function setOnce(target: object, values: object): boolean {
  if (Object.keys(values).some((key) => key in target)) return false;
  Object.assign(target, values);
  return true;
}

/** Takes a piece's value into the fighter, and says whether the piece is accounted for. */
function take(fighter: ParsedFighter, piece: Piece): boolean {
  if (piece.kind === "detail") return setOnce(fighter, piece.details);
  if (piece.kind === "score") {
    return setOnce(piece.key === "hitPoints" ? fighter : fighter.characteristics, { [piece.key]: piece.value });
  }
  return piece.kind !== "text" && piece.kind !== "prose" && piece.kind !== "name";
}

/** Adds a skill or attack, and says whether its reading is beyond doubt. */
function addEntry(fighter: ParsedFighter, entry: Entry, bonus?: string): boolean {
  const { name, chance, perRound, style } = entry;
  if (style) fighter.style ??= style;
  if (!entry.attack) {
    fighter.skills.push({ name, chance });
    return !entry.damage;
  }
  const damage = entry.damage && basicDamage(entry.damage, bonus, isThrown(name));
  fighter.attacks.push({ name, chance, ...damage, ...(perRound && { perRound }) });
  // A second group of dice that is not this fighter's bonus may be a bonus all the same: the referee must look.
  return Boolean(damage?.bonus) || !/d.*d/.test(damage?.damage ?? "");
}

function makeFighter(name: string, pieces: Piece[], unread: Set<Piece>): ParsedFighter {
  const fighter: ParsedFighter = {
    name,
    characteristics: {},
    attacks: [],
    skills: [],
    percentile: false,
    notes: [],
    unread: [],
  };
  const taken = pieces.map((piece) => take(fighter, piece));
  const marked = pieces.some(({ seventh }) => seventh);
  fighter.percentile = isPercentile(fighter, marked);
  const bonus = bonusOf(fighter);
  for (const [n, piece] of pieces.entries()) {
    if (!(piece.kind === "entry" ? addEntry(fighter, piece, bonus) : taken[n])) {
      fighter.unread.push(piece.verbatim);
      unread.add(piece);
    } else if (piece.noted || piece.kind === "aside") fighter.notes.push(piece.verbatim);
  }
  return fighter;
}

/** Makes a block's fighter, or one for each row of its table, and adds the pieces that it cannot use to `unread`. */
export function makeFighters({ title, pieces }: Block, unread: Set<Piece>): ParsedFighter[] {
  const { name, more } = nameIn(title);
  const rows = new Map(pieces.flatMap((piece) => (piece.kind === "row" ? [[piece.line, piece.name] as const] : [])));
  const shared = pieces.filter((piece) => piece !== title && !rows.has(piece.line));
  const titleNote: Piece[] = title ? [{ ...title, kind: "aside" }] : [];
  if (!rows.size) return [makeFighter(name, [...(more ? titleNote : []), ...shared], unread)];
  const cells = new Map([...rows.keys()].map((line): [number, Piece[]] => [line, []]));
  for (const piece of pieces) cells.get(piece.line)?.push(piece);
  return [...rows].map(([line, label]) => {
    const named = /\p{L}{2}/u.test(label);
    const own = cells.get(line) ?? [];
    const notes = more || named ? titleNote : [];
    return makeFighter(named ? label : `${name} ${label}`.trim(), [...notes, ...own, ...shared], unread);
  });
}
