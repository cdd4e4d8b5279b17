import { TableError } from "../data/strict.js";
import { expandObject, flattenObject, getProperty, hasProperty, mergeObject } from "../data/utils.js";

// Foundry passes text through `localize` unchanged, so only what looks like a key must exist.
const KEY = /^[A-Za-z][\w-]*(\.[\w-]+)+$/;

export const i18n = {
  lang: "en",
  translations: {},
  has: (key) => typeof getProperty(i18n.translations, key) === "string",
  localize(key) {
    if (typeof key !== "string") throw new TableError(`cannot localize ${key}.`);
    if (i18n.has(key)) return getProperty(i18n.translations, key);
    if (KEY.test(key)) throw new TableError(`the translation ${key} is missing.`);
    return key;
  },
  format: (key, data = {}) =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) throw new TableError(`the translation ${key} needs a value for {${name}}.`);
      return data[name];
    }),
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat(i18n.lang, { style, type }),
};

export async function loadLanguage({ id, languages }) {
  for (const { path } of languages.filter(({ lang }) => lang === i18n.lang)) {
    const file = await (await fetch(`/systems/${id}/${path}`)).json();
    const keys = new Set(Object.keys(flattenObject(file)));
    const prefixes = (key) => [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index));
    const clash = [...keys].flatMap(prefixes).find((prefix) => keys.has(prefix));
    if (clash) throw new TableError(`${path} uses ${clash} as both a string and a prefix.`);
    mergeObject(i18n.translations, expandObject(file));
  }
}

/** Gives a model's fields their labels and hints from `<prefix>.FIELDS`. */
export function localizeDataModel(model) {
  const rules = {};
  for (const prefix of model.LOCALIZATION_PREFIXES) {
    if (hasProperty(i18n.translations, prefix)) mergeObject(rules, getProperty(i18n.translations, prefix).FIELDS);
  }
  const visit = (field, rule = {}) => {
    for (const key of ["label", "hint", "placeholder"]) if (typeof rule[key] === "string") field[key] = rule[key];
    if (field.element) visit(field.element, rule.element);
    for (const [name, inner] of Object.entries(field.fields ?? {})) visit(inner, rule[name]);
  };
  visit(model.schema, rules);
}
