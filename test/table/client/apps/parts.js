import { deepClone } from "../../data/utils.js";
import { parseElements } from "../dom.js";
import { loadTemplates, renderTemplate } from "./handlebars.js";

const within = (element, selector) => (selector ? element.querySelector(selector) : element);

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors;
    parts = {};

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }
    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }
    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }
    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        if (!this.#descriptors[partId]) throw new Error(`Part "${partId}" is not a part of ${this.constructor.name}.`);
        const { template, templates = [], classes = [], id, root } = this.#descriptors[partId];
        await loadTemplates(templates);
        const elements = parseElements(
          await renderTemplate(template, await this._preparePartContext(partId, context, options)),
        );
        if (elements.length !== 1 && !root)
          throw new Error(`Template part "${partId}" must render a single HTML element.`);
        const element = root ? document.createElement("div") : elements[0];
        if (root) element.append(...elements);
        if (root) element.style.display = "contents";
        if (id) element.id = `${this.id}-${id}`;
        element.dataset.applicationPart = partId;
        element.classList.add(...classes);
        rendered[partId] = element;
      }
      return rendered;
    }
    /** As in Foundry, a part that this render leaves out stays on the page. */
    _replaceHTML(result, content, options) {
      for (const [partId, element] of Object.entries(result)) {
        const prior = content.querySelector(`[data-application-part="${partId}"]`);
        const state = {};
        if (prior) {
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this.parts[partId] = element;
        this._attachPartListeners(partId, element, options);
      }
    }
    /** Focus comes back only to an element with an id or a name. */
    _preSyncPartState(partId, _element, prior, state) {
      const { id, name, tagName } = prior.contains(document.activeElement) ? document.activeElement : {};
      state.focus = id ? `#${CSS.escape(id)}` : name && `${tagName}[name="${name}"]`;
      const { scrollable = [] } = this.#descriptors[partId];
      state.scrollPositions = scrollable.map((selector) => [selector, within(prior, selector)?.scrollTop]);
    }
    _syncPartState(_partId, element, _prior, { focus, scrollPositions }) {
      if (focus) element.querySelector(focus)?.focus();
      for (const [selector, top] of scrollPositions) within(element, selector)?.scrollTo({ top });
    }
    _attachPartListeners() {}
  };
