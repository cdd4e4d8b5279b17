/** The generation of Foundry that the table is playing. */
export const release = { generation: 13 };

/** A refusal where Foundry might have carried on. The table never catches one. */
export class TableError extends Error {
  constructor(message) {
    super(`Practice table: ${message}`);
  }
}

/** Throws for API that the table, or this generation, lacks. */
export function notModelled(name) {
  throw new TableError(`${name} is not modelled in generation ${release.generation}.`);
}

// Promises, JSON and Handlebars look for these on any object.
const PROBES = ["then", "toJSON", "toHTML"];

/** Wraps a namespace so that reading an unknown name throws. Names in `optional` may be absent. */
export function strict(name, target, optional = []) {
  return new Proxy(target, {
    get(object, key, receiver) {
      const known = typeof key === "symbol" || key in object || PROBES.includes(key) || optional.includes(key);
      return known ? Reflect.get(object, key, receiver) : notModelled(`${name}.${key}`);
    },
  });
}

/** Applies `strict` to a namespace and to every plain object under it. */
export function strictTree(name, tree) {
  const branch = ([key, value]) => [key, value?.constructor === Object ? strictTree(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(tree).map(branch)));
}
