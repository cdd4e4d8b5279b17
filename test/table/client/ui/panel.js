import { ApplicationV2 } from "../apps/application.js";
import { startDrag } from "../apps/drag-drop.js";
import { TextEditor } from "../apps/text-editor.js";
import { fromUuid, parseUuid } from "../documents/uuid.js";

/** A piece of the table's own page. A subclass draws `_renderHTML`, and may have `_onChange` and `_onDrop`. */
export class Panel extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false } };

  /** Keeps the scroll, and the focus on the same control of the same row. */
  _replaceHTML(text, content) {
    const controls = () => [...content.querySelectorAll("button, input, select")];
    const key = (control) => `${control.closest("li")?.dataset.key} ${control.dataset.action ?? control.name}`;
    const focused = controls().includes(document.activeElement) && key(document.activeElement);
    const top = content.querySelector("ol")?.scrollTop;
    content.innerHTML = text;
    content.querySelector("ol")?.scrollTo({ top });
    controls()
      .find((control) => key(control) === focused)
      ?.focus();
  }
  _attachFrameListeners() {
    super._attachFrameListeners();
    const on = (type, listener) => this.element.addEventListener(type, listener);
    on("change", ({ target }) => this._onChange?.(target));
    if (!this._onDrop) return;
    on("dragover", (event) => event.preventDefault());
    on("drop", (event) => {
      event.preventDefault();
      this._onDrop(TextEditor.getDragEventData(event), event.target);
    });
  }
  _insertElement(element) {
    // A sidebar tab's placeholder knows whether it is the one on show.
    const placeholder = document.getElementById(element.id);
    for (const { name, value } of placeholder?.attributes ?? []) element.setAttribute(name, value);
    super._insertElement(element);
  }
}

/** Opens a document's sheet, or a journal at a page. */
export async function openUuid(uuid) {
  const target = await fromUuid(uuid);
  if (target?.documentName === "JournalEntryPage")
    return target.parent.sheet.render({ force: true, pageId: target.id });
  if (!target?.sheet) return ui.notifications.warn("There is no sheet to open for this.");
  return target.sheet.render({ force: true });
}

/** Makes content links open, and makes them and directory entries draggable. */
export function listenForLinks() {
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a[data-link]");
    if (link) openUuid(link.dataset.uuid);
  });
  document.addEventListener("dragstart", (event) => {
    const { uuid } = event.target.closest?.("a[data-link], .directory-item[data-uuid]")?.dataset ?? {};
    if (uuid) startDrag(event, { type: parseUuid(uuid).type, uuid });
  });
}
