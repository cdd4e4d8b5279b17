import { say } from "../../rules/exchange/phrase.ts";
import { openManeuvers } from "../../rules/maneuvers/lessons.ts";
import { type MyWorldFighter, wornParts } from "../../rules/myworld/fighter.ts";
import { ruleset } from "../../rules/myworld/ruleset.ts";
import { styleFigure } from "../../rules/myworld/style.ts";
import { CLASSES, dexOrClassOf, saveOf, strengthOf, thac0Of } from "../../rules/myworld/tables.ts";
import { warn } from "../../text/localize.ts";
import { formula, oneOf, optionalWhole, whole } from "../fields.ts";
import { fighterFields, type FighterModel, type FighterState } from "../fighter.ts";
import { blocksOf, type Possession } from "../items.ts";

const { SchemaField } = foundry.data.fields;

function schema() {
  return {
    ...fighterFields(),
    characterClass: oneOf("MyWorld.Class", CLASSES),
    level: whole(1, 0, 99),
    maxHitPoints: whole(8, 1, 9999),
    abilities: new SchemaField({ str: whole(10, 3, 18), exceptionalStr: whole(0, 0, 100), dex: whole(10, 3, 18) }),
    attacks: whole(1, 1, 20),
    unarmed: formula("1d2"),
    toHit: whole(0, -20, 20),
    damageBonus: whole(0, -20, 20),
    /** Instead of the class's and level's, as for a monster. */
    typedThac0: optionalWhole(-10, 30),
    typedSave: optionalWhole(1, 20),
    /** The parts of AC that no item gives. */
    ac: new SchemaField({ hide: whole(0, 0, 30), natural: whole(0, -20, 30), otherMagic: whole(0, -20, 30) }),
  };
}

type Model = foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>;

export class MyWorldData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>
  implements FighterModel<MyWorldFighter>
{
  static override defineSchema = schema;

  get ruleset(): typeof ruleset {
    return ruleset;
  }

  get startingItems(): string[] {
    return [];
  }

  get hitPoints(): number {
    return this.maxHitPoints;
  }

  /** A player changes style between rounds, before the fighter has attacked. */
  protected override async _preUpdate(...args: Parameters<Model["_preUpdate"]>) {
    const style = foundry.utils.getProperty(args[0], "system.activeStyle") ?? this.activeStyle;
    if (style !== this.activeStyle && !game.user.isGM && this.parent.hasActed) {
      warn(say("MyWorld.Refusal.styleLocked"));
      return false;
    }
    return super._preUpdate(...args);
  }

  read(state: FighterState, items: readonly Possession[]): MyWorldFighter {
    const { characterClass, level, abilities, hitPoints, attacks, unarmed } = this;
    const character = { characterClass, level, ...abilities };
    const styles = blocksOf(items, "style", "myworld");
    const style = styles.find(({ id }) => id === this.activeStyle);
    const worn = blocksOf(items, "armor", "myworld").filter(({ equipped }) => equipped);
    const weapons = blocksOf(items, "weapon", "myworld").map(({ toHit, damageBonus, ...weapon }) => ({
      ...weapon,
      skill: { toHit, damage: damageBonus },
    }));
    return {
      ...state,
      level,
      hitPoints,
      unarmed,
      style,
      thac0: this.typedThac0 ?? thac0Of(character),
      save: this.typedSave ?? saveOf(character),
      strength: strengthOf(character),
      bonuses: { toHit: this.toHit, damage: this.damageBonus },
      ac: {
        ...this.ac,
        ...wornParts(worn),
        dexOrClass: dexOrClassOf(character),
        style: style ? styleFigure(style, "ac").total : 0,
      },
      armored: worn.some(({ kind }) => kind === "armor"),
      ownAttacks: attacks,
      attacks: Math.max(attacks, style ? styleFigure(style, "attacks").total : 0),
      // A maneuver against a weapon goes for the first in hand, which should be the one that is being swung.
      weapons: weapons.sort((a, b) => Number(a.range !== "melee") - Number(b.range !== "melee")),
      maneuvers: openManeuvers(blocksOf(items, "maneuver", "myworld"), styles, style),
    };
  }
}
