import { byId, sourceAt, uuidSteps } from "../data/world.js";

const ASSISTANT = 3;
const OWNER = 3;

const owns = (user, source) => (source?.ownership?.[user._id] ?? source?.ownership?.default) === OWNER;
const touches = (changes, key) => Object.keys(changes).some((name) => name.replace(/^[-=]=/, "") === key);
const onlyTouches = (changes, keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

/** Whether a user may make one entry of a write. `stored` is the document as it is, or as it would be created. */
export function mayWrite(world, user, { action, type, parentUuid }, entry, stored) {
  if (user.role >= ASSISTANT) return true;
  const update = action === "update";
  const ownsActor = () => owns(user, byId(world.actors, stored.actorId));
  switch (type) {
    case "ChatMessage":
    case "Macro":
      return stored.author === user._id && !(update && touches(entry, "author"));
    case "User":
      return update && stored._id === user._id && !touches(entry, "role");
    case "Setting":
      return stored.user === user._id;
    case "Combat":
      return update && onlyTouches(entry, ["round", "turn"]);
    case "Combatant":
      if (!update) return action === "create" && ownsActor();
      return ownsActor() && onlyTouches(entry, ["initiative", "defeated", "flags", "system"]);
    case "Token":
      return update && ownsActor();
  }
  if (!parentUuid || type === "Actor") return update && owns(user, stored) && !touches(entry, "ownership");
  // Items, effects and pages belong to whoever owns the document that they are in.
  const steps = uuidSteps(parentUuid);
  const holder = steps.slice(0, steps[0][0] === "Scene" ? 3 : 1);
  return owns(user, sourceAt(world, holder.flat().join(".")));
}
