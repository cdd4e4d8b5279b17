import { lessons } from "../fields.ts";
import { maneuverFields } from "../maneuver-block.ts";

export const myworldBlocks = {
  weapon: () => ({}),
  armor: () => ({}),
  style: () => ({ weapons: lessons({}), maneuvers: lessons({}) }),
  maneuver: () => maneuverFields(),
};
