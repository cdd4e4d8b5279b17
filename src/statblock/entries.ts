import { DICE, readDamage } from "./damage.ts";
import { CHARACTERISTIC } from "./fields.ts";
import type { Entry, Reading, Section } from "./pieces.ts";
import { matchAt, sticky, tidy } from "./source.ts";

/** What the scan knows when it meets a number. */
export interface Surroundings {
  /** Where the text that nothing has claimed begins. The entry's name is the end of that text. */
  from: number;
  section: Section;
  /** An entry without a percent sign is to be expected here. */
  listing: boolean;
}

const CHANCE = sticky`(?<![+#/]|\s-|\d[-.,])(\d{1,3})(?: ?(%)|(?![\p{L}\d]|[-+/.]\d|,\d{1,3}[,%]|-\p{L}))`;
const BRACKETED_CHANCE = sticky`\((\d{1,3}) ?(%)\)`;
const FRACTIONS = sticky`\s?\((?:hard )?(\d{1,3})%?\s?/\s?(?:extreme )?(\d{1,2})%?\)`;
const REMARK = sticky` ?\(([^()]{1,80})\)`;
const DAMAGE_LABEL = sticky`[.,;:]?\s{0,2}(?:- )?(\(?)(?:damage|dmg|dam)\b(?!\s(?:bonus|mod))\.? ?[:=]?\s{0,2}`;
const UNLABELLED_DAMAGE = sticky`[,;:]?\s?(?:- |for )?(\(?)(?=${DICE})`;
const DAMAGE_SUFFIX = sticky` (?:damage|dmg)\b(?!\s(?:bonus|mod))`;
const SPECIAL = sticky`special\b`;
const ODDS_IN_PROSE = sticky`\s(?:chance|of|more|less)\b`;
const ENDS_ENTRY = sticky`[.,;\n]|$| \(| - `;
const BLOCK_FOLLOWS = sticky`(?:,[^\n%]{0,80})?:?\s{1,2}(?:${CHARACTERISTIC})\b`;

const NEVER_AN_ATTACK = /^(?:dodge|martial arts?)\b/i;
const WELL_KNOWN = /^(?:dodge|martial art|fist|punch|kick|head ?butt|grapple|brawl|spot|listen|sneak|hide|climb)/i;
/** A word alone on a line may be a heading, so it joins the next line only to make one of these. */
const TWO_WORDS = /^(?:fast talk|martial arts?|spot hidden|first aid|head butt|library use|credit rating)\b/i;
const SENTENCE =
  /(?:^| )(?:(?:is|are|was|has|have|he|she|it|they|who|will|may|if|when) |(?:an?|at|of|to|by|the|is|has|with|for|in|on|than|about|only|and|or)$)/i;
const NOT_A_SKILL = new RegExp(
  `^(?:${CHARACTERISTIC})$|^aged? |(?:^| )(?:aged?|height|weight|page|p|chapter|level|born|range|pot|damage|dmg)$`,
  "i",
);
const MULTIPLE = / ?\((?:x ?(\d)|(\d) ?x)\)$| x ?(\d)$/i;
/** The last clause: brackets are kept whole, and a stop inside a word or after a short one, as in ".45 cal. Colt". */
const CLAUSE =
  /(?:\([^()]{0,80}\)|(?<=\b(?:arts?|craft|pilot|lore|science)):|\.(?=\S)|(?<=\b(?:cal|mech|elec|med|sht|\p{L}))\.|[^,;:.!?()%])*/giuy;

/** Where the name starts in the unclaimed text before a chance, which is at most 100 characters long. */
function nameStart(before: string, opensPaste: boolean): number {
  const afterComma = /^[,;]/.test(before);
  let start = 0;
  for (let at = 0; at < before.length; at += (matchAt(CLAUSE, before, at)?.[0].length ?? 0) + 1) start = at;
  const lines = before.slice(start).split(/\n+/);
  const last = lines.pop() ?? "";
  const above = lines.pop()?.trim();
  // A name wraps only from a line that it shares with the entry or heading before it, or inside brackets.
  const wraps =
    above &&
    (/^\(|^[^(]*\)/.test(last) ||
      (TWO_WORDS.test(`${above} ${last}`) && !above.includes(" ")) ||
      (((!lines.length && !opensPaste) || (afterComma && lines.length === 1 && !lines[0])) &&
        !/^(?:[-+(]|(?:plus|or|and|with)\b)|\dd\d/i.test(above) &&
        !(/^\p{Ll}/u.test(above) && /^\P{Ll}/u.test(last))));
  start = wraps ? before.lastIndexOf(above, before.length - last.length - 2) : before.length - last.length;
  // The tail of the entry before, as in "+ poison Claw 30%", is no part of the name.
  return start + (/^[-+ ]*(?:(?:\p{Ll}+ )+(?=\p{Lu}))?/u.exec(before.slice(start))?.[0].length ?? 0);
}

/** Makes an entry of a name and a chance, taking a style or a number of uses out of the name. */
export function makeEntry(written: string, chance: number, attack: boolean): Entry {
  const multiple = MULTIPLE.exec(written);
  const name = written.slice(0, multiple?.index);
  return {
    kind: "entry",
    name,
    chance,
    attack: attack && !NEVER_AN_ATTACK.test(name),
    perRound: multiple ? Number(multiple[1] ?? multiple[2] ?? multiple[3]) : undefined,
    style: /^martial arts? ?[-:(/,] ?([^()]+)/i.exec(name)?.[1],
  };
}

/** Reads damage that stands between the name and the chance, as in "Kick (1D6) 70%". */
function readLeadingDamage(before: string) {
  const dice = /[ (,:]{1,2}(?=\d{0,2}d\d[^\n]*$)/i.exec(before);
  const sum = dice && readDamage(before, dice.index + dice[0].length);
  return sum && /^\)?$/.test(before.slice(sum.end)) ? { terms: sum.terms, start: dice.index } : undefined;
}

/** Reads what may follow a chance: its half and fifth, a remark, and damage. */
function readTail(text: string, at: number, chance: number) {
  const take = (pattern: RegExp) => {
    const match = matchAt(pattern, text, at);
    at += match?.[0].length ?? 0;
    return match;
  };
  const takeDamage = () => {
    const before = at;
    const lead = take(DAMAGE_LABEL) ?? take(UNLABELLED_DAMAGE);
    if (!lead) return undefined;
    const sum = readDamage(text, at);
    at = sum?.end ?? at;
    const special = !sum && take(SPECIAL);
    if (sum) take(DAMAGE_SUFFIX);
    if (!sum && !special) at = before;
    else if (lead[1] && text[at] === ")") at++;
    return { terms: sum?.terms, special };
  };
  const fractions = take(FRACTIONS);
  const seventh = Number(fractions?.[1]) === Math.floor(chance / 2);
  let damage = takeDamage();
  const remark = take(REMARK)?.[1];
  damage ??= takeDamage();
  return { end: at, damage, remark, seventh, noted: Boolean(remark ?? damage?.special ?? (fractions && !seventh)) };
}

/** Reads a skill or attack whose chance stands at a position, and says where its name starts. */
export function readEntry(text: string, at: number, around: Surroundings): (Reading & { start: number }) | undefined {
  const number = matchAt(CHANCE, text, at) ?? matchAt(BRACKETED_CHANCE, text, at);
  if (!number) return undefined;
  const after = at + number[0].length;
  const from = Math.max(around.from, at - 100);
  let before = text.slice(from, at).replace(/[-:=,\s]{1,4}$/, "");

  const leading = readLeadingDamage(before);
  if (leading) before = before.slice(0, leading.start);

  const offset = nameStart(before, from === 0);
  const start = from + offset;
  const name = tidy(before.slice(offset));
  const words = name.replace(/ ?\(.*/, "");
  if (!/\p{L}/u.test(words) || words.split(" ").length > 6 || SENTENCE.test(words) || /\dd\d/i.test(words)) return;
  if (matchAt(ODDS_IN_PROSE, text, after) || (!offset && from > around.from)) return;

  const chance = Number(number[1]);
  const { damage, remark, ...tail } = readTail(text, after, chance);
  if (!number[2]) {
    const sure = damage ?? leading ?? WELL_KNOWN.test(name);
    const next = text.slice(after, after + 3);
    const ends =
      damage ?? matchAt(ENDS_ENTRY, text, after) ?? (/^\p{Ll}/u.test(name) ? /^ \p{L}/u : /^ [.\p{Lu}]/u).test(next);
    // "Guard 2" heads the next block.
    const title =
      text[start - 1] === "\n" && (matchAt(BLOCK_FOLLOWS, text, after) ?? (chance < 10 && text[start - 2] === "\n"));
    if (
      !ends ||
      NOT_A_SKILL.test(name) ||
      text[at - 2] === "," ||
      (!sure && (!around.listing || title || (chance < 5 && around.section === "none")))
    )
      return;
  }
  const entry = makeEntry(name, chance, Boolean(damage ?? leading) || around.section === "attacks");
  entry.damage = damage?.terms ?? leading?.terms;
  if (/^martial arts?$/i.test(name) && remark && /^\p{Lu}\D*$/u.test(remark)) entry.style = tidy(remark);
  return {
    ...entry,
    ...tail,
    noted: tail.noted || Boolean((entry.perRound && !entry.attack) || (leading && damage)),
    start,
  };
}
