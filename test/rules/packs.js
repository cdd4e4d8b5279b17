import { idOf, merge } from "../../tools/packs/documents.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { installDataLayer } from "../table/data/index.js";

// The models read `foundry` as they load, so import this file before any in src/data.
installDataLayer();
const { ArmorData, ManeuverData, SkillData, StyleData, WeaponData } = await import("../../src/data/items.ts");
const ITEM_MODELS = {
  skill: SkillData,
  weapon: WeaponData,
  armor: ArmorData,
  style: StyleData,
  maneuver: ManeuverData,
};

/** The shipped documents, by pack name. */
export const packs = loadPacks();

const slug = (name) => name.toLowerCase().replace(/[^a-z\d]+/g, "-");

/** A shipped item, by "pack/key". */
export function packItem(address) {
  const [pack, key] = address.split("/");
  const item = packs[pack]?.find(({ system }) => system.key === key);
  if (!item) throw new Error(`No pack holds ${address}.`);
  return item;
}

/** An item from "pack/key", from `{ from: "pack/key", ...overrides }`, or from a whole `{ name, type, system }`. */
function itemFrom(spec) {
  const { from, ...rest } = typeof spec === "string" ? { from: spec } : spec;
  const item = from ? merge(packItem(from), rest) : rest;
  return { ...item, id: item.id ?? item.system?.key ?? slug(item.name) };
}

/**
 * A plain fighter, read by the actor data model `Model`. An item's id is its key, so `system.activeStyle` is a key and
 * a move is "attack:kick". Of two items with one id the later counts. `state` may give `tally`, `round` or `conditions`.
 */
export function buildFighter(Model, { name = "Fighter", id = slug(name), system = {}, items = [], ...state } = {}) {
  const owned = new Map(items.map(itemFrom).map((item) => [item.id, item]));
  const possessions = [...owned.values()].map(({ id, name, type, system = {} }) => {
    return { id, name, type, system: new ITEM_MODELS[type](structuredClone(system), { strict: true }) };
  });
  const model = new Model(structuredClone(system), { strict: true });
  const { humanoid, standingDefence } = model;
  const blank = { tally: {}, round: {}, conditions: [] };
  return model.read({ id, name, humanoid, standingDefence, ...blank, ...state }, possessions);
}

/** A shipped fighter, by "pack/key", with any of `buildFighter`'s options laid over it. Its id is its key. */
export function packFighter(Model, address, { system = {}, items = [], ...rest } = {}) {
  const [pack, key] = address.split("/");
  const actor = packs[pack]?.find(({ _id }) => _id === idOf(address));
  if (!actor) throw new Error(`No pack holds ${address}.`);
  return fighterOf(Model, actor, { id: key, system, items, ...rest });
}

/** Every shipped fighter of a pack. Each one's id is its name as a slug. */
export function packFighters(Model, pack) {
  return packs[pack].map((actor) => fighterOf(Model, actor, {}));
}

function fighterOf(Model, actor, { system = {}, items = [], ...rest }) {
  const activeStyle = actor.items.find(({ _id }) => _id === actor.system.activeStyle)?.system.key ?? "";
  return buildFighter(Model, {
    name: actor.name,
    system: merge({ ...actor.system, activeStyle }, system),
    items: [...actor.items, ...items],
    ...rest,
  });
}
