import { GRIPS, HOLDER_FREEDOMS, STATS, STATUSES } from "../rules/exchange/condition.ts";
import {
  AIMS,
  BLANK_EFFECT,
  DAMAGE_SOURCES,
  DIRECTIONS,
  DURATIONS,
  EFFECT_KINDS,
  LOSSES,
  METHODS,
  NEEDS,
  OCCASIONS,
  ROLL_CLASSES,
  SAVES,
} from "../rules/maneuvers/maneuver.ts";
import { formula, oneOf, someOf, text, toggle, whole } from "./fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

function effects() {
  return new ArrayField(
    new SchemaField({
      kind: oneOf("EffectKind", EFFECT_KINDS),
      on: oneOf("EffectOn", ["foe", "user"]),
      when: oneOf("Occasion", OCCASIONS),
      option: text(),
      save: oneOf("Save", SAVES),
      saveModifier: whole(0, -100, 100),
      dice: formula(),
      times: whole(1, 0, 10),
      perLevel: whole(0, 0, 100),
      rollDivisor: whole(0, 0, 100),
      source: oneOf("DamageSource", DAMAGE_SOURCES),
      lasts: oneOf("Duration", DURATIONS),
      status: oneOf("Status", STATUSES, BLANK_EFFECT.status),
      removes: toggle(),
      modifiers: new ArrayField(new SchemaField({ stat: oneOf("Stat", STATS), value: whole(1, -100, 100) })),
      grip: oneOf("Grip", GRIPS),
      holderMay: oneOf("HolderMay", HOLDER_FREEDOMS, BLANK_EFFECT.holderMay),
      direction: oneOf("Direction", DIRECTIONS),
      withRun: whole(0, 0, 100),
      beyond: whole(0, 0, 100),
      breaksMetal: toggle(),
      loses: oneOf("Loss", LOSSES),
    }),
  );
}

/** What a maneuver's block has in every ruleset. */
export function maneuverFields() {
  return {
    rollClass: oneOf("RollClass", ROLL_CLASSES, "standard"),
    method: oneOf("Method", METHODS, "strike"),
    constant: toggle(),
    modifier: whole(0, -100, 100),
    needs: someOf("Need", NEEDS),
    aims: someOf("Aim", AIMS),
    success: effects(),
    failure: effects(),
    escape: new SchemaField({ rollClass: oneOf("RollClass", ROLL_CLASSES, "standard"), modifier: whole(0, -100, 100) }),
  };
}
