import { release } from "../../data/strict.js";
import { expandObject, getProperty, mergeObject } from "../../data/utils.js";
import { getDocumentClass } from "../documents/schema.js";
import { markup, raw } from "../dom.js";
import { Hooks } from "../hooks.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";
import { DragDrop, startDrag } from "./drag-drop.js";
import { TextEditor } from "./text-editor.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage: DocumentSheetV2.#editImage },
    form: { handler: DocumentSheetV2.#submit },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }
  get document() {
    return this.options.document;
  }
  get title() {
    const { documentName, type, name } = this.document;
    const label = CONFIG[documentName].typeLabels[type];
    return `${label ? game.i18n.localize(label) : documentName}: ${name}`;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }
  _canRender() {
    if (!this.isVisible) ui.notifications.warn(`You may not view this ${this.document.documentName}.`);
    return this.isVisible;
  }
  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { title: this.title };
  }
  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }
  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }
  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  /** Buttons are disabled too, tab buttons among them. */
  _toggleDisabled(disabled) {
    for (const input of this.form?.elements ?? []) if (input.closest(".window-content")) input.disabled = disabled;
  }
  _onClose() {
    delete this.document.apps[this.id];
  }

  static async #submit(event, form, formData, { updateData, ...options } = {}) {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }
  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }
  _prepareSubmitData(event, form, formData, updateData) {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }
  async _processSubmitData(_event, _form, changes, options) {
    await this.document.update(changes, options);
  }
  static async #editImage(_event, target) {
    if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
    if (!this.isEditable) return;
    const { edit } = target.dataset;
    const content = markup`<label>Path <input name="path" value="${getProperty(this.document._source, edit)}"></label>`;
    const answer = await DialogV2.input({ window: { title: "Choose an image" }, content: String(content) });
    if (!answer) return;
    // The picture is a field of the form, and is saved with it.
    target.src = answer.path;
    if (this.options.form.submitOnChange) await this.submit();
  }
}

/** Dragging from `.draggable`, and drops anywhere on the sheet. */
const DropsMixin = (Base) =>
  class extends Base {
    async _onRender(context, options) {
      await super._onRender(context, options);
      const bound = (methods) => Object.fromEntries(methods.map(([event, name]) => [event, this[name].bind(this)]));
      const permissions = bound([
        ["dragstart", "_canDragStart"],
        ["drop", "_canDragDrop"],
      ]);
      const callbacks = bound([
        ["dragstart", "_onDragStart"],
        ["dragover", "_onDragOver"],
        ["drop", "_onDrop"],
      ]);
      new DragDrop({ dragSelector: ".draggable", permissions, callbacks }).bind(this.element);
    }
    _canDragStart() {
      return this.isEditable;
    }
    _canDragDrop() {
      return this.isEditable;
    }
    async _onDragStart(event) {
      const { itemId, effectId } = event.currentTarget.dataset;
      const dragged = this.document.items?.get(itemId) ?? this.document.effects.get(effectId);
      if (dragged && !("link" in event.target.dataset)) startDrag(event, dragged.toDragData());
    }
    _onDragOver() {}
    async _onDrop(event) {
      const data = TextEditor.getDragEventData(event);
      if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
      const dropped = await getDocumentClass(data.type)?.fromDropData(data);
      if (dropped) await this._onDropDocument(event, dropped);
    }
    async _onDropDocument(event, dropped) {
      return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
    }
    async _onDropActiveEffect(_event, effect) {
      if (effect.parent === this.document) return null;
      return effect.constructor.create(effect.toObject(), { parent: this.document });
    }
  };

export class ActorSheetV2 extends DropsMixin(DocumentSheetV2) {
  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }
  async _onDropActor() {
    return null;
  }
  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.pack ? game.items.fromCompendium(item, { keepId: true }) : item.toObject();
    return (
      (await item.constructor.create(data, { parent: this.actor, keepId: !this.actor.items.has(item.id) })) ?? null
    );
  }
  async _onSortItem(event, item) {
    const target = this.actor.items.get(event.target.closest("[data-item-id]")?.dataset.itemId);
    if (!target || target === item) return;
    const order = this.actor.items.filter((other) => other !== item).sort((a, b) => a.sort - b.sort);
    order.splice(order.indexOf(target), 0, item);
    const updates = order.map(({ _id }, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

/** An item sheet takes drops only from generation 14. */
export const createItemSheet = () =>
  class ItemSheetV2 extends (release.generation < 14 ? DocumentSheetV2 : DropsMixin(DocumentSheetV2)) {
    get item() {
      return this.document;
    }
    get actor() {
      return this.document.actor;
    }
  };

/** A journal entry, to read. */
export class JournalSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { classes: ["journal-sheet"], position: { width: 640, height: 640 } };

  async _renderHTML() {
    const page = async ({
      id,
      name,
      text,
    }) => markup`<article class="journal-entry-page" data-page-id="${id}" tabindex="0">
      <h2>${name}</h2>${raw(await TextEditor.enrichHTML(text.content))}</article>`;
    return markup`${await Promise.all(this.document.pages.contents.sort((a, b) => a.sort - b.sort).map(page))}`;
  }
  _replaceHTML(text, content) {
    content.innerHTML = text;
  }
  async _onRender(_context, { pageId }) {
    this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}
