import { DICE } from "./damage.ts";
import type { Details, Meaning, Reading, Section } from "./pieces.ts";
import { matchAt, sticky, tidy } from "./source.ts";
import type { Characteristic } from "./types.ts";

/** A pattern for the name of a characteristic, short or long. */
export const CHARACTERISTIC =
  "str(?:ength)?|con(?:stitution)?|size?|int(?:elligence)?|pow(?:er)?|dex(?:terity)?|app(?:earance)?|edu(?:cation)?";

const raw = String.raw;
const AVERAGE = raw`(?:(?:av|avg|average|total)\.?\s)?`;
const HIT_POINTS = raw`${AVERAGE}(?:hps?|hits|hit\s?points)`;
const SCORE = `${CHARACTERISTIC}|${HIT_POINTS}`;
const BONUS = raw`${AVERAGE}(?:db|(?:damage|dmg|dam)\.?\s(?:bonus|modifier|mod)|bonus)`;
const ASIDE = raw`${AVERAGE}(?:san(?:ity)?(?:\s(?:loss|points))?|cha(?:risma)?|mov(?:e|ement)?|build|luck|idea|know|[mf]p|(?:magic|power|fatigue)\s?points|fatigue|(?:dex\s|siz\s)?(?:sr|strike\srank)|enc|major\swound|age(?=:))`;
const ARMOR = raw`armou?r(?:\spoints)?|arm|ap`;
const LABEL = raw`(?:${SCORE}|${BONUS}|${ASIDE}|${ARMOR})\b`;

/** What may stand between a label and its value. */
const IS = raw`\.?(?: ?[:=]| - )?\s{0,2}`;
const NUMBER = raw`(\d{1,4})(?![\p{L}\d]| ?%|[./]\d|,\d{3})`;
const ROLL = raw`\(?${DICE}(?: ?[-+] ?\d{1,3})?\)?|\(?\d{1,2}d\d{1,2}(?=x)`;
const REMARK = raw`( ?\([^()\n]{1,60}\))?`;
const POINTS = raw`-?\s?(?:points?|pts?|ap)\b`;
const WORDS = raw`\p{L}[\p{L}\p{M}'’ /-]{0,60}?`;
/** Where free text after a label stops. */
const STOP = raw`(?=[.,;\n]|$| \(| ${LABEL}${IS}[-+\d]| \p{L}{1,12}:)`;
const ALONE = raw`(?= ?:|\n|$)`;

function score(label: string, value: string, noted: unknown): Meaning {
  const short = label.slice(0, 3).toLowerCase();
  const key = matchAt(IS_CHARACTERISTIC, label, 0) ? (short as Characteristic) : "hitPoints";
  return { kind: "score", key, value: Number(value), noted: Boolean(noted) };
}

const IS_CHARACTERISTIC = sticky`(?:${CHARACTERISTIC})$`;
const detail = (details: Details, noted?: unknown): Meaning => ({ kind: "detail", details, noted: Boolean(noted) });
const heading = (section: Section) => (): Meaning => ({ kind: "heading", section });
const armor = (points: string, description?: string) =>
  detail({ armor: { points: Number(points) || 0, ...(description && { description: tidy(description) }) } });

function statedBonus(sign: string, amount: string): string {
  if (!/^[1-9d]/i.test(amount)) return "0";
  return (sign || "+") + amount.toLowerCase().replace(/^d/, "1d");
}

/** Each labelled form with its meaning. The first that matches counts; a group that did not match is "". */
const FIELDS: [RegExp, (...groups: string[]) => Meaning][] = [
  [
    sticky`(${SCORE})${IS}((?:${ROLL})(?: ?x ?5\)?)?[\s=]{1,3}\(?)?${NUMBER}(-\d{1,4}\b)?((?<=\([-\d]{1,9})\))?${REMARK}`,
    (label, roll, value, span, _, remark) => score(label, value, roll || span || remark),
  ],
  [sticky`(${HIT_POINTS})${IS}(\d{1,4}) ?/ ?\2\b`, (label, value) => score(label, value, false)],
  [
    // In "Guard 2 STR 13 CON 12" the numbers follow their labels, which shows only at the end of the run.
    sticky`(?<!\d[-+/.,])(\d{1,4})(-\d{1,4})?(?: ?|\n(?=${LABEL}[,.;]))(?:(${SCORE})|${ASIDE})\b(?=(?: \d{1,4} ${LABEL}){0,12}(?![ :=]{1,3}\d|:|\n\d{1,4}(?![\d%]|\s${LABEL}(?!\s\d))))`,
    (value, span, label) => (label ? score(label, value, span) : { kind: "aside" }),
  ],
  [
    sticky`${BONUS}${IS}([-+]?) ?(${DICE}|\d{1,2}(?![\p{L}\d%])|none\b|nil\b)(?![-+/]\d)`,
    (sign, amount) => detail({ damageBonus: statedBonus(sign, amount) }),
  ],
  [
    sticky`(?:attacks(?:\sper\s|/)(?:round|rnd)${IS}|#?attacks: ?(?=\d{1,2}(?:[.\n]|$| \()))${NUMBER}${REMARK}`,
    (count, remark) => detail({ attacksPerRound: Number(count) }, remark),
  ],
  [sticky`(\d{1,2}) attacks?(?:\sper\s|/)round\b`, (count) => detail({ attacksPerRound: Number(count) })],
  [
    sticky`(?:(?:[rl]|right|left)\.? (?:fore|hind)? ?(?:arm|leg|wing)|head|chest|abdomen):? \(?\d{1,2}(?:[-/() ]{1,3}\d{1,2}(?![\dd%])){1,6}\)?`,
    () => ({ kind: "prose" }),
  ],
  [
    sticky`(?:${ARMOR})${IS}(\d{1,3}(?=${POINTS}|[.,;]?(?:\s|$))|none\b)(?:${POINTS})?(?: (?!${LABEL}${IS}[-+\d])(?:of )?(${WORDS})${STOP}| \((${WORDS})\))?`,
    (points, after, bracketed) => armor(points, after || bracketed),
  ],
  [
    sticky`armou?r: ?(${WORDS}),? (?:\((\d{1,3})(?:${POINTS})?\)|(\d{1,3})${POINTS})`,
    (description, bracketed, points) => armor(bracketed || points, description),
  ],
  [
    sticky`(${ASIDE})${IS}(?:[-+]?\d{1,4}(?:[-+/d]{1,2}\d{1,4}){0,5}(?![\p{L}\d])%?|n/a|none|varies|-(?!\S))${REMARK}`,
    (label) => ({ kind: "aside", seventh: /build/i.test(label) }),
  ],
  [sticky`(?:${SCORE}|${BONUS})${IS}(?:n/a|-)(?!\S)`, () => ({ kind: "aside" })],
  [sticky`name ?: ?([^\n:]{1,80}?)(?=[,;\n]|$| ${LABEL}${IS}\d| \p{L}{1,12}:)`, (name) => ({ kind: "name", name })],
  [sticky`(?:fighting\s|martial\sarts?\s)?style: ?(${WORDS})${STOP}`, (style) => detail({ style: tidy(style) })],
  [
    sticky`(?:(?:melee|missile|ranged|natural)\s)?(?:(?:weapon|attack|combat)s?${ALONE}|(?<!, )(?:weapons|attacks)(?= [.\p{L}]))`,
    heading("attacks"),
  ],
  [
    sticky`(?:(?:other|combat|notable)\s)?(?:(?:skill|language)s?${ALONE}|(?:skills|languages)(?= \p{L}))`,
    heading("skills"),
  ],
  [
    sticky`(?:(?:char|characteristics?|stat\sblock|stats?|statistics|attributes|rolls?|averages?)\b\.? ?){1,4}(?:${ALONE}|(?=(?:${CHARACTERISTIC})${IS}\d))`,
    heading("none"),
  ],
  [
    sticky`(?:(?:spirit|divine|rune|special)\s)?(?:spells?|magic|sorcery|powers|notes?|equipment|gear|possessions|description|special|armou?r|san(?:ity)?\sloss|fighting\sattacks)${REMARK}${ALONE}`,
    heading("prose"),
  ],
];

/** Reads a labelled value or a heading that begins at a position. */
export function readField(text: string, at: number): Reading | undefined {
  for (const [pattern, meaning] of FIELDS) {
    const match = matchAt(pattern, text, at);
    if (match) return { ...meaning(...match.slice(1).map((group?: string) => group ?? "")), end: at + match[0].length };
  }
  return undefined;
}
