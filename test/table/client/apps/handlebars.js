import { isEmpty } from "../../data/utils.js";
import { i18n } from "../i18n.js";
import { formGroup, formInput, selectOptions } from "./forms.js";

const loading = new Map();

async function compile(path) {
  const response = await fetch(`/${path.replace(/^\//, "")}`);
  if (!response.ok || !/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loading a template also makes it a partial, under its path or under `id`. */
export async function getTemplate(path, id = path) {
  if (!loading.has(path)) loading.set(path, compile(path));
  Handlebars.registerPartial(id, await loading.get(path));
  return loading.get(path);
}

export const loadTemplates = (paths) =>
  Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const safe = (text) => new Handlebars.SafeString(String(text));
const fromHash =
  (build) =>
  (subject, { hash }) =>
    safe(build(subject, hash));

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  return (sign && value >= 0 ? "+" : "") + Number(value).toFixed(decimals);
}

Handlebars.registerHelper({
  localize(key, { hash }) {
    if (key instanceof Handlebars.SafeString) key = String(key);
    return isEmpty(hash) ? i18n.localize(key) : i18n.format(key, hash);
  },
  formGroup: fromHash(formGroup),
  formField: fromHash(formGroup),
  formInput: fromHash(formInput),
  selectOptions: fromHash(selectOptions),
  numberInput: fromHash((value, hash) => formInput(new foundry.data.fields.NumberField(), { ...hash, value })),
  numberFormat,
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // Foundry's result is a SafeString, so what goes through it is not escaped.
  concat: (...values) => safe(values.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
});
