import { ForcedDeletion, ForcedReplacement } from "./changes.js";
import * as fields from "./fields.js";
import { DataModel, TypeDataModel } from "./model.js";
import { release, strictTree } from "./strict.js";
import * as utils from "./utils.js";

/**
 * Sets `globalThis.foundry` to the data models, fields and utilities, which need no page, and returns it.
 * `more` adds to the namespace.
 */
export function installDataLayer({ generation = 13, more = {} } = {}) {
  release.generation = generation;
  const { isPlainObject, ...common } = utils;
  const namespace = { abstract: { DataModel, TypeDataModel }, data: { fields: { ...fields } }, utils: common };
  if (generation >= 14) {
    namespace.utils.isPlainObject = isPlainObject;
    namespace.data.operators = { ForcedDeletion, ForcedReplacement };
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  }
  Math.clamp = (value, min, max) => Math.min(Math.max(value, min), max);
  globalThis.foundry = strictTree("foundry", utils.mergeObject(namespace, more));
  return globalThis.foundry;
}
