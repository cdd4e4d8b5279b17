import type { Reading } from "../rules/exchange/ruleset.ts";
import { styleReadings } from "../rules/myworld/style.ts";
import { d100Blocks } from "./d100/blocks.ts";
import { block, formatField, text, toggle } from "./fields.ts";
import { multiverserBlocks } from "./multiverser/blocks.ts";
import { myworldBlocks } from "./myworld/blocks.ts";

const { TypeDataModel } = foundry.abstract;
const { HTMLField } = foundry.data.fields;

function commonFields() {
  return {
    format: formatField(),
    /** What the rules, styles and macros know the item by, whatever it is called. */
    key: text(),
    description: new HTMLField({ required: true }),
  };
}

const skillSchema = () => ({ ...commonFields(), d100: block(d100Blocks.skill()) });

const weaponSchema = () => ({
  ...commonFields(),
  equipped: toggle(true),
  d100: block(d100Blocks.weapon()),
  myworld: block(myworldBlocks.weapon()),
  multiverser: block(multiverserBlocks.weapon()),
});

const armorSchema = () => ({
  ...commonFields(),
  equipped: toggle(true),
  d100: block(d100Blocks.armor()),
  myworld: block(myworldBlocks.armor()),
  multiverser: block(multiverserBlocks.armor()),
});

const styleSchema = () => ({
  ...commonFields(),
  d100: block(d100Blocks.style()),
  myworld: block(myworldBlocks.style()),
  multiverser: block(multiverserBlocks.style()),
});

const maneuverSchema = () => ({
  ...commonFields(),
  d100: block(d100Blocks.maneuver()),
  myworld: block(myworldBlocks.maneuver()),
  multiverser: block(multiverserBlocks.maneuver()),
});

export class SkillData extends TypeDataModel<ReturnType<typeof skillSchema>, Item.Implementation> {
  static override defineSchema = skillSchema;
}

export class WeaponData extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override defineSchema = weaponSchema;
}

export class ArmorData extends TypeDataModel<ReturnType<typeof armorSchema>, Item.Implementation> {
  static override defineSchema = armorSchema;
}

export class StyleData extends TypeDataModel<ReturnType<typeof styleSchema>, Item.Implementation> {
  static override defineSchema = styleSchema;

  /** What a ruleset derives from its block, for the style's sheet. */
  readingsFor(ruleset: string): Reading[] {
    const readings: Partial<Record<string, Reading[] | null>> = {
      myworld: this.myworld && styleReadings(this.myworld),
    };
    return readings[ruleset] ?? [];
  }
}

export class ManeuverData extends TypeDataModel<ReturnType<typeof maneuverSchema>, Item.Implementation> {
  static override defineSchema = maneuverSchema;
}

/** The data of each item subtype. */
export interface ItemData {
  skill: SkillData;
  weapon: WeaponData;
  armor: ArmorData;
  style: StyleData;
  maneuver: ManeuverData;
}

/** An item as a fighter's data model needs it. */
export interface Possession<Type extends keyof ItemData = keyof ItemData> {
  id: string;
  name: string;
  type: Type;
  system: ItemData[Type];
}

/** The items of one subtype that have a block for a ruleset, each as that block with its id, name and key. */
export function blocksOf<Type extends keyof ItemData, Ruleset extends keyof ItemData[Type]>(
  items: readonly Possession[],
  type: Type,
  ruleset: Ruleset,
): (NonNullable<ItemData[Type][Ruleset]> & { id: string; name: string; key: string; equipped: boolean })[] {
  return items.flatMap((item) => {
    if (item.type !== type) return [];
    const { id, name, system } = item as Possession<Type>;
    const rules = system[ruleset];
    return rules ? [{ ...rules, id, name, key: system.key, equipped: "equipped" in system && system.equipped }] : [];
  });
}
