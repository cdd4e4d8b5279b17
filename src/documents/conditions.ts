import { actorAt } from "../platform/actors.ts";
import { icon, SYSTEM } from "../platform/system.ts";
import { type Condition, type Status, STATUSES } from "../rules/exchange/condition.ts";
import { conditionName } from "../rules/exchange/describe.ts";
import { partnerIn } from "../rules/exchange/holds.ts";
import { statusesFromWounds } from "../rules/exchange/wounds.ts";
import { words } from "../text/localize.ts";
import { isNewer } from "./format.ts";

/** The statuses that Foundry lacks. */
const OWN_STATUSES: Partial<Record<Status, string>> = {
  dying: icon("bleeding-heart"),
  holding: icon("grab"),
  held: icon("manacles"),
  immobilized: icon("crossed-chains"),
  crippled: icon("broken-bone"),
  resting: icon("meditation"),
  favoured: icon("biceps"),
  hindered: icon("knocked-out-stars"),
};

export function registerStatuses(): void {
  for (const [id, img] of Object.entries(OWN_STATUSES)) {
    if (!CONFIG.statusEffects.some((known) => known.id === id))
      CONFIG.statusEffects.push({ id, img, name: `RANDORI.Status.${id}` });
  }
}

/** What the actor's effects mean to the rules. A status toggled by hand counts like one that a card caused. */
export function conditionsOf(actor: Actor.Implementation): Condition[] {
  return actor.effects.contents.flatMap((effect): Condition[] => {
    const { condition, fromWounds } = effect.flags[SYSTEM] ?? {};
    if (effect.disabled || fromWounds || !effect.id || isBrokenHold(actor, effect)) return [];
    if (condition) return [{ ...condition, id: effect.id }];
    const { id } = effect;
    return STATUSES.filter((status) => effect.statuses.has(status)).map((status) => ({ id, status }));
  });
}

/** One end of a hold that has lost its other end, or that was made for another actor: a copy, or a token's base. */
export function isBrokenHold(actor: Actor.Implementation, effect: ActiveEffect.Implementation): boolean {
  const { condition, bearer } = effect.flags[SYSTEM] ?? {};
  if (!condition?.hold) return false;
  const partner = actorAt(partnerIn(condition.hold, actor.uuid).id);
  const otherEnd = partner?.effects.get(effect.id ?? "");
  return bearer !== actor.uuid || !otherEnd || otherEnd.disabled || otherEnd.flags[SYSTEM]?.bearer !== partner?.uuid;
}

/** For effects' source data, which a duplicate or an export must leave out. */
export function isHoldSource(source: object): boolean {
  return foundry.utils.hasProperty(source, `flags.${SYSTEM}.condition.hold`);
}

export async function addConditions(actor: Actor.Implementation, conditions: readonly Condition[]): Promise<void> {
  await addEffects(
    actor,
    conditions.map((condition) => {
      const plain = !condition.name && !condition.hold;
      const flags = { [SYSTEM]: { condition, bearer: actor.uuid } };
      return {
        status: condition.status,
        _id: condition.id,
        flags,
        ...(!plain && { name: words(conditionName(condition)) }),
      };
    }),
  );
}

export async function removeEffects(actor: Actor.Implementation, ids: readonly string[]): Promise<void> {
  await writeAll(
    () => ids.filter((id) => actor.effects.has(id)),
    (present) => actor.deleteEmbeddedDocuments("ActiveEffect", present),
  );
}

/** Shows on the token what the actor's wounds have done. The rules read the wounds, never these effects. */
export async function showWoundStatuses(actor: Actor.Implementation): Promise<void> {
  if (isNewer(actor)) return;
  const due = statusesFromWounds(actor.model.ruleset, actor.fighter());
  const idOf = (status: Status) => `wound${status}`.padEnd(16, "0").slice(0, 16);
  const stale = STATUSES.filter((status) => !due.includes(status));
  await removeEffects(actor, stale.map(idOf));
  await addEffects(
    actor,
    due.map((status) => ({ status, _id: idOf(status), flags: { [SYSTEM]: { fromWounds: true } } })),
  );
}

/** Effects start from their status, since Foundry 14 shows an icon only for those that do. */
async function addEffects(
  actor: Actor.Implementation,
  effects: readonly { status: Status; _id: string }[],
): Promise<void> {
  const sources = await Promise.all(
    effects.map(async ({ status, ...source }) => {
      const known = CONFIG.statusEffects.some(({ id }) => id === status);
      const base = known
        ? (await ActiveEffect.implementation.fromStatusEffect(status)).toObject()
        : { name: status, statuses: [status] };
      return { ...base, ...source };
    }),
  );
  await writeAll(
    () => sources.filter(({ _id }) => !actor.effects.has(_id)),
    (missing) => actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true }),
  );
}

/** Another client may write some of the same first. Foundry then refuses all of ours, so the rest are sent again. */
async function writeAll<Each>(due: () => Each[], write: (batch: Each[]) => Promise<unknown>): Promise<void> {
  const batch = due();
  try {
    if (batch.length) await write(batch);
  } catch (error) {
    if (due().length >= batch.length) throw error;
    await writeAll(due, write);
  }
}
