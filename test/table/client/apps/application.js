import { TableError } from "../../data/strict.js";
import { isPlainObject } from "../../data/utils.js";
import { track } from "../connection.js";
import { iconButton, markup, parseHTML } from "../dom.js";
import { Hooks } from "../hooks.js";
import { FormDataExtended } from "./forms.js";

/** The open applications, by id. */
export const instances = new Map();

const SIDEBAR_WIDTH = 300;
let nextId = 1;
let topWindow = 100;

function mergeOptions(target, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value)) target[key] = [...(target[key] ?? []), ...value];
    else target[key] = isPlainObject(value) ? mergeOptions(target[key] ?? {}, value) : value;
  }
  return target;
}

function* lineage(Class) {
  for (; Class.prototype; Class = Object.getPrototypeOf(Class)) yield Class;
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", icon: "", controls: [], contentClasses: [], resizable: false },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS = {};

  #element = null;
  #queue = Promise.resolve();
  #rendered = false;
  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).map(([id, { initial }]) => [id, initial ?? null]),
  );
  window = {};

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }
  _initializeApplicationOptions(options) {
    const classes = [...lineage(this.constructor)].reverse().filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const layers = [...classes.map((Class) => Class.DEFAULT_OPTIONS), options];
    return layers.reduce(mergeOptions, { uniqueId: String(nextId++) });
  }
  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get element() {
    return this.#element;
  }
  get form() {
    return this.options.tag === "form" ? this.#element : (this.#element?.querySelector("form.window-content") ?? null);
  }
  get rendered() {
    return this.#rendered;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  /** Renders and closes take turns. */
  #enqueue(task) {
    const turn = this.#queue.then(task);
    this.#queue = turn.catch(() => {});
    return track(turn.then(() => this));
  }
  #callHooks(prefix, ...args) {
    for (const { name } of lineage(this.constructor)) Hooks.callAll(prefix + name, this, ...args);
  }

  async render(options = {}, more = {}) {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }
  async #render(options) {
    options.isFirstRender = !this.#rendered;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.window.content ?? this.#element, options);
    if (this.hasFrame && options.window?.title !== undefined) this.window.title.textContent = options.window.title;
    if (options.isFirstRender) {
      this._insertElement(this.#element);
      instances.set(this.id, this);
      this.#rendered = true;
      await this._onFirstRender(context, options);
    }
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
  }
  async close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#rendered) return;
      await this._preClose(options);
      this.#rendered = false;
      this.#element.remove();
      this.#element = null;
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
    });
  }

  _canRender() {}
  _configureRenderOptions(options) {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }
  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onClickAction() {}
  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  async _renderFrame() {
    const { tag, classes, window: options } = this.options;
    const frame = Object.assign(document.createElement(tag), { id: this.id, className: classes.join(" ") });
    if (!this.hasFrame) return frame;
    frame.classList.add("application");
    frame.classList.toggle("resizable", options.resizable);
    frame.setAttribute("aria-labelledby", `${this.id}-title`);
    if (tag === "div") frame.role = "dialog";
    const control = ({ action, icon = "", label }) => iconButton(action, `fw ${icon}`, game.i18n.localize(label));
    const shown = ({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible);
    const header = parseHTML(markup`<div class="window-header"><h1 class="window-title" id="${this.id}-title"></h1>
      <span class="controls">${this._getHeaderControls().filter(shown).map(control)}</span>
      ${iconButton("close", "xmark", "Close window")}</div>`);
    const content = document.createElement(options.contentTag ?? "section");
    content.classList.add("window-content", ...options.contentClasses);
    frame.append(header, content);
    const [title, controls, close] = header.children;
    this.window = { header, content, title, controls, close };
    return frame;
  }
  _insertElement(element) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.querySelector("main").append(element);
  }
  _attachFrameListeners() {
    const on = (target, type, listener) => target?.addEventListener(type, listener);
    on(this.#element, "click", (event) => this.#onClick(event));
    on(this.#element, "auxclick", (event) => this.#onClick(event));
    on(this.#element, "pointerdown", () => this.bringToFront());
    on(this.window.header, "pointerdown", (event) => this.#drag(event));
    on(this.form, "submit", (event) => this._onSubmitForm(this.options.form, event));
    on(this.form, "change", (event) => this._onChangeForm(this.options.form, event));
  }
  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group, { event });
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    if ((entry.buttons ?? [0]).includes(event.button)) (entry.handler ?? entry).call(this, event, target);
  }

  #drag({ target, currentTarget: header, pointerId, clientX, clientY }) {
    if (target.closest("button")) return;
    const { left, top } = this.position;
    header.setPointerCapture(pointerId);
    header.onpointermove = (to) =>
      this.setPosition({ left: left + to.clientX - clientX, top: top + to.clientY - clientY });
    header.onlostpointercapture = () => (header.onpointermove = null);
  }
  /** A new window opens beside the sidebar and under the tokens, where it fits. */
  setPosition(position = {}) {
    if (!this.#element || !this.hasFrame) return this.position;
    const { style } = this.#element;
    const place = Object.assign(this.position, position);
    for (const side of ["width", "height"]) style[side] = place[side] === "auto" ? "" : `${place[side]}px`;
    const [spareX, spareY] = [innerWidth - this.#element.offsetWidth, innerHeight - this.#element.offsetHeight];
    const belowTokens = (document.getElementById("tokens")?.offsetHeight ?? 0) + 4;
    place.left = Math.clamp(place.left ?? (spareX - SIDEBAR_WIDTH) / 2, 0, Math.max(spareX, 0));
    place.top = Math.clamp(place.top ?? Math.max(belowTokens, spareY / 3), 0, Math.max(spareY, 0));
    Object.assign(style, { left: `${place.left}px`, top: `${place.top}px`, maxHeight: `calc(100vh - ${place.top}px)` });
    return place;
  }
  bringToFront() {
    if (this.hasFrame) this.#element.style.zIndex = ++topWindow;
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }
  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { group, active, label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, cssClass }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }
  changeTab(tab, group) {
    if (!this.#element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const element of this.#element.querySelectorAll(`:is(.tabs *, .tab)[data-group="${group}"]`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
      if (element.tagName === "BUTTON") element.ariaPressed = String(element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange && this.rendered) this._onSubmitForm(config, event);
  }
  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await track(Promise.resolve(handler?.call(this, event, form, new FormDataExtended(form))));
    } catch (error) {
      if (error instanceof TableError || error instanceof TypeError) throw error;
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }
  async submit(options) {
    const { form } = this;
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}
