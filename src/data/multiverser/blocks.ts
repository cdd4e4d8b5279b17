import { lessons } from "../fields.ts";
import { maneuverFields } from "../maneuver-block.ts";

export const multiverserBlocks = {
  weapon: () => ({}),
  armor: () => ({}),
  style: () => ({ weapons: lessons({}), maneuvers: lessons({}) }),
  maneuver: () => maneuverFields(),
};
