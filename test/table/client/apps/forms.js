import * as fields from "../../data/fields.js";
import { notModelled } from "../../data/strict.js";
import { cleanHTML, iconButton, markup, optionTags, raw } from "../dom.js";
import { i18n } from "../i18n.js";

function valueOf(input) {
  const { type, value, dataset } = input;
  if (type === "checkbox") return input.hasAttribute("value") ? (input.checked ? value : null) : input.checked;
  if (type === "select-multiple") return [...input.selectedOptions].map((option) => option.value);
  if (["number", "range"].includes(type) || dataset.dtype === "Number") return value === "" ? null : Number(value);
  if (dataset.dtype === "Boolean") return value === "true";
  return dataset.dtype === "JSON" ? JSON.parse(value) : value;
}

/** A form's values by input name, in `object`. Inputs that share a name give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form) {
    super();
    const inputs = [...form.elements].filter((input) => input.name && !input.matches("button, fieldset, :disabled"));
    for (const name of new Set(inputs.map((input) => input.name))) {
      const named = inputs.filter((input) => input.name === name);
      const values = named.filter((input) => input.type !== "radio" || input.checked).map(valueOf);
      this.set(name, values.length > 1 ? values : (values[0] ?? null));
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.set(image.dataset.edit, image.getAttribute("src"));
  }
  set(name, value) {
    this.object[name] = value;
    super.set(name, value);
  }
}

/** A plain stand-in for `<prose-mirror>`: type into `.editor-content`, then press Save. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #enriched;

  get name() {
    return this.getAttribute("name");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
    this.querySelector("button")?.toggleAttribute("disabled", disabled);
  }
  connectedCallback() {
    this.value ??= this.getAttribute("value") ?? "";
    this.#enriched ??= this.innerHTML;
    this.#show(!this.hasAttribute("toggled"));
  }
  #show(editing) {
    const editable = editing && raw('contenteditable="true" role="textbox" aria-multiline="true" aria-label="Text"');
    const button = editing ? iconButton("save", "floppy-disk", "Save") : iconButton("edit", "pen-to-square", "Edit");
    const content = raw(editing ? cleanHTML(this.value) : this.#enriched);
    this.innerHTML = markup`<div class="editor-content" ${editable}>${content}</div>${button}`;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.lastChild.classList.toggle("toggle", !editing);
    this.lastChild.disabled = this.hasAttribute("disabled");
    this.lastChild.onclick = (event) => {
      event.stopPropagation();
      if (editing) this.value = this.#enriched = this.firstChild.innerHTML;
      this.#show(!editing || !this.hasAttribute("toggled"));
      if (editing) this.dispatchEvent(new Event("change", { bubbles: true }));
      else this.firstChild.focus();
    };
  }
}
customElements.define("prose-mirror", HTMLProseMirrorElement);

/** `<option>`s for an object of labels, an array of labels, or an array of `{ value, label }`. */
export function selectOptions(choices, { selected, blank, localize, sort, valueAttr, labelAttr = "label" } = {}) {
  const entries = Object.entries(choices).map(([key, choice]) => {
    const label = String(typeof choice === "object" ? choice[labelAttr] : choice);
    const value = choice[valueAttr ?? (Array.isArray(choices) && "value")] ?? key;
    return [value, localize ? i18n.localize(label) : label];
  });
  if (sort) entries.sort(([, a], [, b]) => a.localeCompare(b));
  if (typeof blank === "string") entries.unshift(["", blank]);
  return markup`${optionTags(entries, selected instanceof Set ? [...selected] : selected)}`;
}

const attributes = (values, prefix = "") =>
  Object.entries(values ?? {})
    .filter(([, value]) => value !== undefined && value !== null && value !== false)
    .map(([name, value]) => markup` ${prefix}${name}="${value === true && !prefix ? "" : value}"`);

export function formInput(field, config = {}) {
  if (!(field instanceof fields.DataField)) throw new Error("A form helper was given something that is not a field.");
  const { name = field.fieldPath, value = field.getInitialValue({}), id, disabled, readonly, classes } = config;
  const common = [
    attributes({ name, id, disabled, readonly, class: classes, placeholder: config.placeholder ?? field.placeholder }),
    attributes(config.dataset, "data-"),
    attributes(config.aria, "aria-"),
  ];
  const isNumber = field instanceof fields.NumberField;
  const offered = config.choices ?? (field.element ?? field).choices;
  let choices = config.options ?? (typeof offered === "function" ? offered() : offered);
  if (choices) {
    if (Array.isArray(choices))
      choices = choices.map((one) => (typeof one === "object" ? one : { value: one, label: one }));
    const blank = config.blank ?? (field.blank || field.nullable || !field.required ? "" : undefined);
    const more = attributes({ multiple: Boolean(field.element), "data-dtype": isNumber && "Number" });
    return markup`<select${common}${more}>${selectOptions(choices, { ...config, selected: value, blank })}</select>`;
  }
  if (field instanceof fields.BooleanField) return markup`<input type="checkbox"${common}${value && " checked"}>`;
  if (isNumber) {
    const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
    return markup`<input type="${config.type ?? "number"}"${common}${attributes({ value, min, max, step })}>`;
  }
  if (!(field instanceof fields.StringField)) notModelled(`An input for ${field.fieldPath}`);
  if (config.elementType === "textarea") return markup`<textarea${common}>${value}</textarea>`;
  if (!(field instanceof fields.HTMLField)) return markup`<input type="text"${common} value="${value}">`;
  const more = attributes({ value, toggled: config.toggled });
  return markup`<prose-mirror${common}${more}>${raw(config.enriched ?? "")}</prose-mirror>`;
}

/** As in Foundry, the label is tied to its input only when an `id` or a `rootId` is given. */
export function formGroup(field, { classes, stacked, rootId, units, ...config } = {}) {
  config.id ??= rootId && `${rootId}-${config.name ?? field?.fieldPath}`;
  const input = formInput(field, config);
  const word = (text) => (config.localize ? i18n.localize(text) : text);
  const [label, hint] = [config.label ?? (field.label || field.fieldPath), config.hint ?? field.hint];
  return markup`<div class="form-group ${classes}${stacked && " stacked"}">
    <label${attributes({ for: config.id })}>${word(label)}${units && markup` <span class="units">(${word(units)})</span>`}</label>
    <div class="form-fields">${input}</div>${hint && markup`<p class="hint">${word(hint)}</p>`}</div>`;
}
