/**
 * `foundry.data.fields`. A field cleans a value, then checks it. `pass` follows one cleaning through a schema:
 * `path` is where it is, `problems` collects failed checks, and `dropped` the keys that no field declares.
 */
import { TableError } from "./strict.js";
import { deepClone, isPlainObject } from "./utils.js";

const newPass = () => ({ path: "", problems: [], dropped: [] });
const into = (pass, key) => ({ ...pass, path: pass.path ? `${pass.path}.${key}` : String(key) });
const mapValues = (object, convert) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value, key)]));

function adopt(parent, field, name) {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (field.parent) throw new Error(`The "${name}" field already belongs to another schema.`);
  return Object.assign(field, { parent, name });
}

export class DataField {
  static get _defaults() {
    return { required: false, nullable: false, label: "", hint: "", validationError: "is not a valid value" };
  }
  constructor(options = {}) {
    const given = Object.entries(options).filter(([key, value]) => key !== "validate" && value !== undefined);
    Object.assign(this, this.constructor._defaults, Object.fromEntries(given), { options });
  }
  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }
  getInitialValue(source) {
    if (this.initial !== undefined) {
      return typeof this.initial === "function" ? this.initial(source) : deepClone(this.initial);
    }
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty?.();
  }
  /** As in Foundry, a null or a blank that the field forbids becomes its initial value, not an error. */
  clean(value, pass = newPass()) {
    pass = { ...newPass(), ...pass };
    if (typeof value === "string" && this.trim) value = value.trim();
    const forbidden = (value === null && !this.nullable) || (value === "" && this.blank === false);
    if (value === undefined || forbidden) value = this.getInitialValue(pass.source);
    const known = pass.problems.length;
    if (value !== undefined && value !== null) value = this._cleanType(this._cast(value), pass);
    const problem = pass.problems.length === known && this.#problem(value);
    if (!problem) return value;
    pass.problems.push(`${pass.path}: ${problem}`);
    return pass.fallback ? this.clean(undefined) : value;
  }
  /** Returns an error for an invalid value, and nothing for a valid one. */
  validate(value) {
    const problem = this.#problem(value);
    return problem ? new Error(problem) : undefined;
  }
  #problem(value) {
    if (value === undefined) return this.required && "may not be undefined";
    if (value === null) return !this.nullable && "may not be null";
    if (value === "" && this.blank !== undefined) return !this.blank && "may not be a blank string";
    try {
      const valid = this._validateType(value, {}) !== false && this.options.validate?.(value, {}) !== false;
      return !valid && this.validationError;
    } catch (error) {
      if (error instanceof TableError) throw error;
      return error.message;
    }
  }
  _cast(value) {
    return value;
  }
  _cleanType(value) {
    return value;
  }
  _validateType(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return;
    const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    if (!valid) throw new Error(`${value} is not a valid choice`);
  }
  initialize(value) {
    return deepClone(value);
  }
}

/** A subclass of `Base` with other default options. */
const withDefaults = (Base, defaults) =>
  class extends Base {
    static get _defaults() {
      return { ...super._defaults, ...defaults };
    }
  };

export class BooleanField extends withDefaults(DataField, { required: true, initial: false }) {
  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends withDefaults(DataField, { nullable: true }) {
  constructor(options = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }
  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }
  _cleanType(value) {
    if (!Number.isFinite(value)) return value;
    if (this.integer) value = Math.round(value);
    if (this.step) value = Number((Math.round(value / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
  }
  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < this.min || value > this.max) throw new Error("is out of range");
    super._validateType(value);
  }
}

export class StringField extends withDefaults(DataField, { blank: true, trim: true }) {
  constructor(options = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }
  _empty() {
    return this.blank ? "" : undefined;
  }
  _cast(value) {
    if (typeof value === "object") throw new TableError(`${this.fieldPath} would store an object as a string.`);
    return String(value);
  }
}

export class HTMLField extends withDefaults(StringField, { required: true }) {}

const REFERENCE = { nullable: true, blank: false, initial: null };

export class DocumentIdField extends withDefaults(StringField, { ...REFERENCE, required: true }) {
  _cast(value) {
    return value._id ?? String(value);
  }
  _validateType(value) {
    if (!/^[a-zA-Z0-9]{16}$/.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends withDefaults(StringField, { ...REFERENCE, required: true }) {
  _validateType(value) {
    const parts = /^(?:Compendium\.[\w-]+\.[\w-]+\.)?((?:[A-Z]\w+\.[a-zA-Z0-9]{16}\.)*)([A-Z]\w+)\.[a-zA-Z0-9]{16}$/;
    const [, parents, type] = parts.exec(value) ?? [];
    if (!type) throw new Error("must be a valid UUID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
    if (this.embedded === !parents) throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
  }
}

export class FilePathField extends withDefaults(StringField, REFERENCE) {
  constructor(options = {}) {
    super(options);
    if (!options.categories?.length) throw new Error("A FilePathField needs its categories.");
  }
  _validateType(value) {
    const image = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(value);
    if (!image && this.categories.join() === "IMAGE") throw new Error("does not have a valid file extension");
  }
}

export class ObjectField extends withDefaults(DataField, { required: true }) {
  _empty() {
    return {};
  }
  _cast(value) {
    const object = value.toObject?.() ?? value;
    if (!isPlainObject(object)) throw new TableError(`${this.fieldPath} would drop a value that is not an object.`);
    return object;
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }
  _cleanType(value, pass) {
    const refused = Object.keys(value).filter((key) => key.includes(".") || this.validateKey?.(key) === false);
    pass.dropped.push(...refused.map((key) => into(pass, key).path));
    const cleaned = mapValues(value, (entry, key) => this.element.clean(entry, into(pass, key)));
    for (const key of refused) delete cleaned[key];
    return cleaned;
  }
  initialize(value, model) {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model));
  }
}

export class SchemaField extends withDefaults(DataField, { required: true }) {
  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => adopt(this, field, name));
  }
  *[Symbol.iterator]() {
    yield* Object.values(this.fields);
  }
  keys() {
    return Object.keys(this.fields);
  }
  entries() {
    return Object.entries(this.fields);
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  get(name) {
    return this.fields[name];
  }
  getField(path) {
    const keys = Array.isArray(path) ? path : path.split(".");
    return keys.reduce((field, key) => field?.fields?.[key] ?? field?.element, this);
  }
  _empty() {
    return {};
  }
  _cast(value) {
    return ObjectField.prototype._cast.call(this, value);
  }
  _cleanType(value, pass) {
    const unknown = Object.keys(value).filter((key) => !this.has(key) && value[key] !== undefined);
    pass.dropped.push(...unknown.map((key) => into(pass, key).path));
    return mapValues(this.fields, (field, name) => field.clean(value[name], { ...into(pass, name), source: value }));
  }
  initialize(value, model) {
    return value && mapValues(this.fields, (field, name) => field.initialize(value[name], model));
  }
}

export class ArrayField extends withDefaults(DataField, { required: true }) {
  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }
  _empty() {
    return [];
  }
  _cast(value) {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    // A form names elements by index; what it leaves out is lost.
    return Array.from(Object.assign([], value));
  }
  _cleanType(value, pass) {
    return value.map((entry, index) => this.element.clean(entry, into(pass, index)));
  }
  _validateType(value) {
    if (value.length < this.min || value.length > this.max) throw new Error("has the wrong number of elements");
  }
  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}
