import { LOCATIONS } from "../rules/d100/body.ts";
import { MOST, type RANGES, SKILLS, TECHNIQUES } from "../rules/d100/fighter.ts";
import { parseFormula } from "../rules/exchange/formula.ts";
import { type Phrase, Refusal, say, type Text } from "../rules/exchange/phrase.ts";
import { isThrown, type ParsedAttack, type ParsedFighter } from "../statblock/index.ts";
import { type Catalogue, type Entry, find, isHide, isNatural, plain, shoots } from "./names.ts";

/** The id of an imported fighter's style. An item's id need be unique only within its actor. */
export const STYLE_ID = "importedStyle000";

/** One thing that the block states, and what becomes of it. */
interface Row {
  name: string;
  chance?: number;
  damage?: string;
  points?: number;
  /** The catalogue's entry, if it has one. */
  known: Entry | undefined;
  /** What it is if it is new. */
  kind: "skill" | "natural" | (typeof RANGES)[number] | "armor" | "hide" | "style";
}

/** A fighter's items: the starting skills, and whatever the block states, from the catalogue where it is there. */
export class Outfit {
  /** Item source data, by subtype and key. */
  readonly items = new Map<string, Entry & { _id?: string }>();
  readonly attacks: Row[] = [];
  readonly skills: Row[] = [];
  readonly armor: Row[] = [];
  readonly style: Row[] = [];
  /** What is stated but cannot be used as it stands. */
  readonly problems: Phrase[] = [];
  hide = 0;
  readonly #catalogue: Catalogue;
  readonly #stated = new Map<string, ParsedAttack>();

  constructor(
    { attacks, skills, armor, style, characteristics }: ParsedFighter,
    catalogue: Catalogue,
    unnamed: string,
  ) {
    this.#catalogue = catalogue;
    for (const key of Object.values(SKILLS)) this.#addByKey("skill", key);
    if (armor) this.#addArmor(armor, unnamed);
    // Books give an APP to whatever is person enough to carry weapons.
    const isCreature = this.hide > 0 && characteristics.app === undefined;
    for (const attack of attacks) this.#addMeans(attack, isCreature || isNatural(attack.name) ? "natural" : "weapon");
    for (const skill of skills) this.#addMeans(skill, "skill");
    if (style) this.#addStyle(style);
  }

  /** Whether a number is one that the data model takes. If not, that is a problem. */
  fits(what: Text, value: number, min: number, max: number): boolean {
    const fits = value >= min && value <= max;
    if (!fits) this.problems.push(say("Importer.Problem.range", { what, value, min, max }));
    return fits;
  }

  #add(entry: Entry, values: object = {}, id?: string): void {
    const item = { ...structuredClone(entry), _id: id, folder: null };
    Object.assign(item.system.d100, values);
    this.items.set(`${entry.type}.${entry.system.key}`, item);
  }

  #addByKey(type: string, key: string): void {
    const entry = this.#catalogue.find((each) => each.type === type && each.system.key === key);
    if (entry) this.#add(entry);
  }

  /** `otherwise` is what it becomes if the catalogue lacks it. */
  #addMeans(stated: ParsedAttack, otherwise: "skill" | "natural" | "weapon"): void {
    const { name, chance, perRound } = stated;
    const known = find(this.#catalogue, name, "skill", "weapon");
    const entry = known ?? newEntry(name, otherwise === "weapon" ? "weapon" : "skill");
    const { key, d100 } = entry.system;
    const earlier = this.#stated.get(key);
    if (earlier) {
      const agrees = earlier.chance === chance && (!stated.damage || stated.damage === earlier.damage);
      const text = `${name} ${chance}% ${stated.damage ?? ""}`.trim();
      if (!agrees) this.problems.push(say("Importer.Problem.twice", { text, first: earlier.name }));
      return;
    }
    this.#stated.set(key, stated);

    const isWeapon = entry.type === "weapon";
    const damage = this.#damageOf(stated, key) ?? d100.damage ?? "";
    const thrown = stated.bonus === "half" || isThrown(name);
    const range = thrown ? "thrown" : shoots(name) ? "missile" : "melee";
    this.#add(entry, {
      damage,
      ...(this.fits(name, chance, 0, MOST.skill) && { chance }),
      ...(isWeapon && (!known || thrown) && { range }),
    });
    if (perRound && perRound > 1) this.problems.push(say("Importer.Problem.perRound", { name, perRound }));
    if (!known && !damage && otherwise !== "skill") this.problems.push(say("Importer.Problem.noDamage", { name }));

    const kind = isWeapon ? range : damage ? "natural" : "skill";
    const rows = isWeapon || damage || key === SKILLS.grapple ? this.attacks : this.skills;
    rows.push({ name, chance, damage, known, kind });
  }

  /** The stated damage, if it can be used. */
  #damageOf({ name, damage }: ParsedAttack, key: string): string | undefined {
    if (!damage) return undefined;
    let reason = say("Importer.Problem.grapple");
    try {
      parseFormula(damage);
      if (key !== SKILLS.grapple) return damage;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      ({ reason } = error);
    }
    this.problems.push(say("Importer.Problem.damage", { name, damage, reason }));
    return undefined;
  }

  #addArmor({ points, description }: NonNullable<ParsedFighter["armor"]>, unnamed: string): void {
    const name = description ?? unnamed;
    if ((!points && !description) || !this.fits(name, points, 1, MOST.armorPoints)) return;
    const known = find(this.#catalogue, description ?? "", "armor");
    if (known) this.#add(known, { armorPoints: points });
    else if (isHide(name)) this.hide = points;
    else this.#add(newEntry(name, "armor"), { armorPoints: points, covers: LOCATIONS });
    this.armor.push({ name, points, known, kind: this.hide ? "hide" : "armor" });
  }

  #addStyle(name: string): void {
    const known = find(this.#catalogue, name, "style");
    // A style that we do not know opens what having none does.
    const techniques = Object.fromEntries(TECHNIQUES.map((each) => [each, each === "disarm" ? null : 1]));
    this.#add(known ?? newEntry(name, "style"), known ? {} : { techniques }, STYLE_ID);
    for (const { key } of known?.system.d100.maneuvers ?? []) this.#addByKey("maneuver", key);
    this.style.push({ name, known, kind: "style" });
  }
}

function newEntry(name: string, type: string): Entry {
  return { name, type, system: { key: plain(name), d100: {} } };
}
