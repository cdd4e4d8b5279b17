import { Collection, deepClone, getProperty, setProperty } from "../../data/utils.js";
import { byId } from "../../data/world.js";
import { getDocumentClass } from "./schema.js";

const sheets = [];

export function registerSheet({ documentName }, _scope, Sheet, { types, makeDefault = false } = {}) {
  sheets[makeDefault ? "unshift" : "push"]({ documentName, Sheet, types });
}

/** As in generation 14, an actor or item has no sheet until its system registers one. */
export const sheetClassFor = ({ documentName, type }) =>
  sheets.find((entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true))?.Sheet;

/** The world's documents of one kind. */
export class WorldCollection extends Collection {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }
  get documentClass() {
    return getDocumentClass(this.documentName);
  }
  fromCompendium(document, { keepId = false } = {}) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    for (const key of ["folder", "sort", "ownership", ...(keepId ? [] : ["_id"])]) delete data[key];
    return data;
  }
  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), options);
  }
}

const withSheets = (documentName) =>
  class extends WorldCollection {
    static registerSheet(...args) {
      registerSheet({ documentName }, ...args);
    }
    static unregisterSheet() {}
  };

export class Actors extends withSheets("Actor") {}
export class Items extends withSheets("Item") {}

export class Users extends WorldCollection {
  get players() {
    return this.filter((user) => !user.isGM);
  }
  get activeGM() {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return this.active;
  }
  get current() {
    return this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter((combat) => !combat.scene || combat.scene.active);
  }
  get active() {
    return this.combats.findLast((combat) => combat.active);
  }
  /** What the tracker shows, so nothing until there is a tracker. */
  get viewed() {
    return (ui.combat && (this.active ?? this.combats[0])) ?? null;
  }
}

/** A locked pack. It holds the documents that have been loaded, and an index of all. */
export class CompendiumCollection extends Collection {
  #sources;
  index = new Collection();
  locked = true;

  constructor(metadata, sources) {
    super();
    const collection = `${game.system.id}.${metadata.name}`;
    Object.assign(this, { collection, documentName: metadata.type, title: metadata.label });
    this.metadata = { ...metadata, id: collection, packageName: game.system.id, packageType: "system" };
    this.#sources = sources;
    for (const { _id, name, img, type, sort, folder } of sources) {
      this.index.set(_id, { _id, name, img, type, sort, folder, uuid: this.getUuid(_id) });
    }
  }
  get documentClass() {
    return getDocumentClass(this.documentName);
  }
  get visible() {
    return game.user.isGM || !this.metadata.ownership || (this.metadata.ownership.PLAYER ?? "NONE") !== "NONE";
  }
  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }
  async getIndex({ fields = [] } = {}) {
    for (const source of this.#sources) {
      for (const path of fields) setProperty(this.index.get(source._id), path, deepClone(getProperty(source, path)));
    }
    return this.index;
  }
  async getDocument(id) {
    // A real pack answers over the network, so other events can come first.
    if (!this.has(id)) await new Promise((resolve) => setTimeout(resolve));
    const source = byId(this.#sources, id);
    if (source && !this.has(id)) this.set(id, new this.documentClass(source, { pack: this.collection }));
    return this.get(id);
  }
  async getDocuments(query = {}) {
    const test = (source, [key, value]) =>
      key.endsWith("__in") ? value.includes(source[key.slice(0, -4)]) : getProperty(source, key) === value;
    const found = this.#sources.filter((source) => Object.entries(query).every((term) => test(source, term)));
    return Promise.all(found.map(({ _id }) => this.getDocument(_id)));
  }
  render() {
    return ui.compendium.open(this);
  }
}
