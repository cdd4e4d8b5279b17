import { mergeObject } from "../../data/utils.js";
import { cleanHTML, markup, parseHTML, raw } from "../dom.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./forms.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  /** A string is sanitised. A bare `div` is trusted, but only its markup is used. */
  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in options.buttons");
    const { content = "" } = options;
    if (content.nodeType && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a div with no attributes.");
    }
    return { ...options, content: content.innerHTML ?? cleanHTML(content) };
  }
  async _renderHTML() {
    const { buttons, content } = this.options;
    const first = buttons.find((button) => button.default) ?? buttons[0];
    const button = (entry) => markup`<button type="${entry.type ?? "submit"}" data-action="${entry.action}"
      class="${entry.class}" ${entry === first && "autofocus"} ${entry.disabled && "disabled"}>
      ${entry.icon && markup`<i class="${entry.icon}" aria-hidden="true"></i>`}
      <span>${game.i18n.localize(entry.label)}</span></button>`;
    const form = parseHTML(markup`<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${raw(content)}</div>
      <div class="form-footer">${buttons.map(button)}</div></form>`);
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }
  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }
  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }
  /** A click reaches the button's callback without the browser's form validation. */
  _onClickAction(event, target) {
    if (this.options.buttons.some(({ action }) => action === target.dataset.action)) this._onSubmit(target, event);
  }
  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === target?.dataset.action);
    await this.options.submit?.((await button?.callback?.(event, target, this)) ?? button?.action, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  static wait({ rejectClose = false, close, render, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog) ?? null;
        return rejectClose ? reject(new Error("The dialog was dismissed.")) : resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }
  static #ask(first, { buttons = [], ...options }) {
    return DialogV2.wait({ position: { width: 400 }, ...options, buttons: [...first, ...buttons] });
  }
  static confirm({ yes, no, ...options } = {}) {
    const agree = mergeObject({ action: "yes", label: "Yes", callback: () => true }, yes);
    const refuse = mergeObject({ action: "no", label: "No", default: true, callback: () => false }, no);
    return DialogV2.#ask([agree, refuse], options);
  }
  static prompt({ ok, ...options } = {}) {
    return DialogV2.#ask([{ action: "ok", label: "Confirm", default: true, ...ok }], options);
  }
  static input({ ok, ...options } = {}) {
    const callback = (_event, button) => new FormDataExtended(button.form).object;
    return DialogV2.prompt({ ...options, ok: { callback, ...ok } });
  }
}
