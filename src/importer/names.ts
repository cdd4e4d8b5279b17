import { SKILLS } from "../rules/d100/fighter.ts";

/** The source data of an item, as far as the importer needs to know it. */
export interface Entry {
  name: string;
  type: string;
  system: { key: string; d100: { damage?: string; maneuvers?: { key: string }[] } };
}

/** The d100 items to match against. Of two with one key, the first counts. */
export type Catalogue = readonly Entry[];

/** Other names that books give to the very same thing, each with its key. */
const ALIASES: [RegExp, string][] = [
  [/^(?:fists?|punch|punchfist|(?:fighting)?brawl(?:ing)?)$/, SKILLS.fist],
  [/^grappling$/, SKILLS.grapple],
  [/^martialart$/, SKILLS.martialArts],
  [/^spothidden$/, "spot"],
  [/^thrownknife$/, "throwing-knife"],
];

/** A name without its case, accents, spaces and punctuation. */
export function plain(name: string): string {
  return name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
}

/** The entry of one of these subtypes that a written name means. Part of a name is never a match. */
export function find(catalogue: Catalogue, written: string, ...types: string[]): Entry | undefined {
  // "Martial Arts (Judo)" is the one skill, whatever its style.
  const name = plain(written.replace(/^(martial arts?) ?[-:(/,].*/i, "$1"));
  const key = plain(ALIASES.find(([pattern]) => pattern.test(name))?.[1] ?? name);
  const entries = name ? catalogue.filter(({ type }) => types.includes(type)) : [];
  return entries.find(({ system }) => plain(system.key) === key) ?? entries.find((entry) => plain(entry.name) === name);
}

/** Whether an attack is made with the body. The last word decides, so that a Claw Hammer is a weapon. */
export function isNatural(name: string): boolean {
  return /\b(?:bite|claw|talon|fang|beak|peck|horn|tusk|gore|butt|hoof|hoove|trample|stomp|sting|tail|tentacle|paw|swipe|slam|crush|hug|kick|punch|elbow|knee|touch|fighting)s?(?: ?\(.*)?$/i.test(
    name,
  );
}

/** Whether a weapon shoots, and so adds no damage bonus. */
export function shoots(name: string): boolean {
  return /(?:bow|gun|\b(?:revolver|pistol|automatic|rifle|carbine|musket|sling))s?\b/i.test(name);
}

/** Whether armor with this description is part of the body. */
export function isHide(description: string): boolean {
  return (
    /\b(?:hide|skin|fur|pelt|scales|shell|chitin|carapace|feathers|blubber|muscle|natural)\b/i.test(description) &&
    !/\b(?:(?<!natural )armou?r|coat|cloak|jacket|vest)\b/i.test(description)
  );
}
