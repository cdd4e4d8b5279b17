import { DialogV2 } from "../apps/dialog.js";
import { placeToken } from "../documents/scene.js";
import { fromUuid, fromUuidSync } from "../documents/uuid.js";
import { iconButton, markup, optionTags, textButton } from "../dom.js";
import { openUuid, Panel } from "./panel.js";

const uuidOf = (element) => element.closest("[data-uuid]").dataset.uuid;
const activateEntry = (_event, button) => openUuid(uuidOf(button));

function entryList(entries, tools) {
  const row = ({ _id, uuid, name, img }) => markup`<li class="directory-item entry document" draggable="true"
    data-entry-id="${_id}" data-key="${_id}" data-uuid="${uuid}">
    ${img && markup`<img class="thumbnail" src="${img}" alt="" draggable="false">`}
    <a class="entry-name" role="button" tabindex="0" data-action="activateEntry">${name}</a>
    ${game.user.isGM && tools(name)}</li>`;
  return markup`<ol class="directory-list">${entries.sort((a, b) => a.name.localeCompare(b.name)).map(row)}</ol>`;
}

async function importEntry(uuid) {
  const { pack, id, documentName } = await fromUuid(uuid);
  return game.collections.get(documentName).importFromCompendium(game.packs.get(pack), id);
}

class DocumentDirectory extends Panel {
  static DEFAULT_OPTIONS = {
    actions: {
      activateEntry,
      createEntry: DocumentDirectory.#create,
      place: (_event, button) => placeToken(fromUuidSync(uuidOf(button))),
      deleteEntry: (_event, button) => fromUuidSync(uuidOf(button)).deleteDialog(),
      duplicateEntry(_event, button) {
        const original = fromUuidSync(uuidOf(button));
        return original.clone({ name: `${original.name} (Copy)` }, { save: true, addSource: true });
      },
    },
  };
  get collection() {
    return game.collections.get(this.options.documentName);
  }
  async _renderHTML() {
    const { documentName } = this.options;
    const tools = (name) => [
      documentName === "Actor" && iconButton("place", "location-dot", `Place ${name}`),
      iconButton("duplicateEntry", "copy", `Duplicate ${name}`),
      iconButton("deleteEntry", "trash", `Delete ${name}`),
    ];
    const canCreate = game.user.isGM && documentName !== "JournalEntry";
    return markup`<header class="directory-header"><div class="header-actions action-buttons flexrow">
        ${canCreate && textButton("createEntry", `Create ${documentName}`)}</div></header>
      ${entryList(
        this.collection.filter(({ visible }) => visible),
        tools,
      )}<footer class="directory-footer action-buttons"></footer>`;
  }
  _onDrop({ type, uuid }) {
    if (type === this.options.documentName && uuid?.startsWith("Compendium.")) importEntry(uuid);
  }
  static #create() {
    return this.collection.documentClass.createDialog();
  }
}

/** `Document.createDialog`: asks for a name and a subtype. */
export async function createDialog(data = {}, options = {}, { types = this.TYPES } = {}) {
  const choices = types.filter((type) => type !== "base").map((type) => [type, this.defaultName({ type })]);
  const content = markup`<label class="form-group">Name <input type="text" name="name" value="${data.name}" autofocus></label>
    <label class="form-group">Type <select name="type">${optionTags(choices, data.type)}</select></label>`;
  const title = `Create ${this.documentName}`;
  const answer = await DialogV2.input({ window: { title }, content: String(content), ok: { label: title } });
  if (!answer) return null;
  const name = answer.name.trim() || this.defaultName(answer);
  return this.create({ ...data, ...answer, name }, { renderSheet: true, ...options });
}

export class ActorDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "actors", documentName: "Actor" };
}
export class ItemDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "items", documentName: "Item" };
}
export class JournalDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "journal", documentName: "JournalEntry" };
}

class Compendium extends Panel {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory"],
    window: { frame: true },
    position: { width: 320, height: 520, left: 8 },
    actions: { activateEntry, importEntry: (_event, button) => importEntry(uuidOf(button)) },
  };
  get title() {
    return game.i18n.localize(this.options.collection.title);
  }
  async _renderHTML() {
    const tools = (name) => iconButton("importEntry", "download", `Import ${name}`);
    return entryList(this.options.collection.index.contents, tools);
  }
}

export class CompendiumDirectory extends Panel {
  static DEFAULT_OPTIONS = {
    id: "compendium",
    actions: { activateEntry: (_event, button) => game.packs.get(button.closest("li").dataset.pack).render(true) },
  };
  #windows = {};

  async _renderHTML() {
    const row = ({
      collection,
      title,
      index,
    }) => markup`<li class="directory-item compendium" data-pack="${collection}">
      <a class="entry-name" role="button" tabindex="0" data-action="activateEntry">${game.i18n.localize(title)}</a>
      <span class="hint">${index.size}</span></li>`;
    return markup`<ol class="directory-list">${game.packs.filter(({ visible }) => visible).map(row)}</ol>`;
  }
  open(collection) {
    const id = `compendium-${collection.collection.replace(".", "_")}`;
    return (this.#windows[id] ??= new Compendium({ id, collection })).render({ force: true });
  }
}
