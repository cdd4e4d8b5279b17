/** Compares a language file with the code and templates that use it. */

const KEY = String.raw`[A-Z]\w*(?:\.\w+)+`;

/** The dotted path of every string in a language file. */
export function keysOf(node, path = []) {
  if (typeof node === "string") return [path.join(".")];
  return Object.entries(node).flatMap(([name, child]) => keysOf(child, [...path, name]));
}

/** The keys that these texts spell out in full, as `say("Line.falls")` and `"RANDORI.Card.undo"` do. */
function spelledOut(texts) {
  const quoted = new RegExp(String.raw`["'](?:RANDORI\.)?(${KEY})\.?["']`, "g");
  return new Set(texts.flatMap((text) => [...text.matchAll(quoted)].map(([, key]) => key)));
}

/** Keys that are spelled out, and are neither in the file nor a group in it. */
export function missingKeys(keys, texts) {
  return [...spelledOut(texts)].filter((key) => !keys.some((known) => known === key || known.startsWith(`${key}.`)));
}

/**
 * Keys that nothing can ask for. One that is not spelled out must be in a group that the code completes, as in
 * `Place.${place}`, or be among `alsoUsed`; and the code must have its last word.
 */
export function unusedKeys(keys, texts, alsoUsed = []) {
  const whole = spelledOut(texts);
  const used = new Set([...whole, ...alsoUsed]);
  const completed = /`(?:RANDORI\.)?([A-Z][\w.]*)\.\$\{/g;
  const groups = new Set([
    ...whole,
    ...texts.flatMap((text) => [...text.matchAll(completed)].map(([, group]) => group)),
  ]);
  const vocabulary = new Set(texts.flatMap((text) => text.match(/\w+/g) ?? []));
  return keys.filter((key) => {
    const dot = key.lastIndexOf(".");
    return !used.has(key) && !(groups.has(key.slice(0, dot)) && vocabulary.has(key.slice(dot + 1)));
  });
}
