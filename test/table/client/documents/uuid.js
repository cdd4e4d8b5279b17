import { uuidSteps } from "../../data/world.js";

export function parseUuid(uuid) {
  if (typeof uuid !== "string") return null;
  const [, pack, rest] = /^(?:Compendium\.([^.]+\.[^.]+)\.)?(.*)$/s.exec(uuid);
  const [[primaryType, primaryId] = [], ...steps] = uuidSteps(rest);
  const [type, id] = steps.at(-1) ?? [primaryType, primaryId];
  const collection = pack ? game.packs.get(pack) : game.collections.get(primaryType);
  const primary = steps.length ? { primaryType, primaryId } : {};
  return { uuid, type, id, collection, embedded: steps.flat(), documentId: primaryId, ...primary };
}

function descend(document, embedded) {
  const step = (parent, [type, id]) => parent?.getEmbeddedDocument(type, id);
  return uuidSteps(embedded.join(".")).reduce(step, document) ?? null;
}

/** A pack's document that has not been loaded comes back as its index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  const { collection, documentId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  if (!collection.index) return descend(collection.get(documentId), embedded);
  if (embedded.length && strict) throw new Error(`${uuid} is embedded in a pack and cannot be read synchronously.`);
  return embedded.length ? null : (collection.get(documentId) ?? collection.index.get(documentId) ?? null);
}

export async function fromUuid(uuid) {
  const { collection, documentId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  return descend(collection.index ? await collection.getDocument(documentId) : collection.get(documentId), embedded);
}
