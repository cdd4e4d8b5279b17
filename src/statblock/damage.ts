import { matchAt, sticky } from "./source.ts";
import type { ParsedAttack } from "./types.ts";

/** One signed part of a damage sum: "+1d6", "-2", or the damage bonus by name, "+db" or "+half". */
export type Term = string;

/** A pattern for NdM, where N may be left out. */
export const DICE = String.raw`(?:[1-9]\d{0,2})?d[1-9]\d{0,2}(?![\p{L}\d])`;

const BONUS = String.raw`(?:d\.?b|dm|(?:damage|dmg)\s(?:bonus|modifier))\b`;
const TERM = sticky`(?:(1/2\s?${BONUS}|half\s${BONUS}|${BONUS}/2)|(${BONUS})|(${DICE}|\d{1,3}(?![\p{L}\d%]|-\p{L}|\.\d)))`;
const SIGN = sticky`(?:\s?\+\s?(-)?| ?(-)\s?|\splus\s)`;
const SPELLED_OUT = sticky` ?\([-+]?${DICE}\)`;
/** Range bands, multiples and spans are not a plain sum. */
const NOT_A_SUM = sticky` ?[/x*] ?\d`;

/** Reads a sum such as "1D6 + 1 + db". */
export function readDamage(text: string, at: number): { terms: Term[]; end: number } | undefined {
  const terms: Term[] = [];
  let end = at;
  for (let sign = "+"; terms.length < 12;) {
    const term = matchAt(TERM, text, at);
    if (!term) break;
    const [whole, half, full, amount] = term;
    end = at + whole.length;
    if (amount) terms.push(sign + amount.toLowerCase().replace(/^d/, "1d"));
    else end += matchAt(SPELLED_OUT, text, end)?.[0].length ?? 0;
    if (half || full) terms.push(half ? "+half" : "+db");
    const next = matchAt(SIGN, text, end);
    if (!next) break;
    sign = next[1] ?? next[2] ?? "+";
    at = end + next[0].length;
  }
  return terms.length && !matchAt(NOT_A_SUM, text, end) ? { terms, end } : undefined;
}

/** The ways in which books write half of a positive bonus: half the faces, or half the dice. */
function halvesOf(bonus: string): Term[] {
  const [count = 0, faces = 0] = /^\+(\d+)d(\d+)$/.exec(bonus)?.slice(1).map(Number) ?? [];
  return [`+${count}d${faces / 2}`, `+${count / 2}d${faces}`];
}

/** Takes the damage bonus out of a sum, once. The first term is the weapon's own, even if it equals the bonus. */
export function basicDamage(terms: Term[], damageBonus = "", thrown = false): Pick<ParsedAttack, "damage" | "bonus"> {
  const basic = terms.filter((term) => term !== "+db" && term !== "+half");
  const takeOut = (forms: Term[]) => {
    const at = basic.findLastIndex((term) => forms.includes(term));
    return at > 0 && basic.splice(at, 1);
  };
  let bonus: ParsedAttack["bonus"];
  if (basic.length < terms.length) bonus = terms.includes("+half") ? "half" : "full";
  else if (takeOut([damageBonus])) bonus = "full";
  else if (thrown && takeOut(halvesOf(damageBonus))) bonus = "half";
  return { damage: basic.join("").replace(/^\+/, "") || "0", ...(bonus && { bonus }) };
}

/** Whether an attack's name says that it is thrown. */
export function isThrown(name: string): boolean {
  return /\b(?:thrown|throwing|javelin|dart|shuriken|boomerang)s?\b/i.test(name);
}
