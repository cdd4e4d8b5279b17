import type { Opening, WrittenStep } from "../data/cards.ts";
import { type Card, cardOf, liveSteps, mayAnswer, mayUndo, promptOf, situationOfCard } from "../documents/cards.ts";
import { rollThrough } from "../documents/dice.ts";
import { envelope, exportLine } from "../documents/envelope.ts";
import { isNewer, NEWER_FORMAT } from "../documents/format.ts";
import { openingSituation } from "../documents/situation.ts";
import { whyCannotTakeBack } from "../documents/undo.ts";
import { actorAt } from "../platform/actors.ts";
import type { AnswerOrder, Move, OpenOrder, Order } from "../requests/order.ts";
import type { Situation } from "../rules/exchange/bout.ts";
import { named } from "../rules/exchange/fighter.ts";
import { timeAfter } from "../rules/exchange/ledger.ts";
import { choicesIn } from "../rules/exchange/open-choices.ts";
import { type Phrase, Refusal, say } from "../rules/exchange/phrase.ts";
import { play } from "../rules/exchange/play.ts";
import { type Step, storyOf } from "../rules/exchange/steps.ts";
import { throwUnlessDeciding, whileThere } from "./deciding-tab.ts";
import { settle, settleCard } from "./settle.ts";

/** Carries out an order, checked against its true sender and the present state. Throws a Refusal. */
export async function decide(id: string, order: Order, sender: User.Implementation): Promise<void> {
  if (order.kind === "rollCall") return;
  if (order.kind === "open") return open(id, order, sender);
  const card = cardOf(game.messages.get(order.card));
  if (!card) throw new Refusal(say("Refusal.noCard"));
  refuseIf(isNewer(card.message) && NEWER_FORMAT);
  if (order.kind === "answer") return answer(id, card, order, sender);
  refuseIf(!mayUndo(sender, card) && say("Refusal.refereeOnly"));
  return undo(card);
}

/** The card takes the request's id, so a repeated request finds it already there. */
export async function open(
  id: string,
  order: OpenOrder,
  sender: User.Implementation,
  extra: Partial<Opening> = {},
): Promise<void> {
  if (game.messages.has(id)) return settleCard(id);
  const actor = fighterAt(order.fighter);
  refuseIf(!actor.testUserPermission(sender, "OWNER") && say("Refusal.notYours", { name: actor.fighterName }));
  // The card has been deleted since.
  if (Object.values(actor.ledger.entries).some(({ card }) => card === id)) return;

  const situation = openingSituation(actor, order.foe ? fighterAt(order.foe) : undefined);
  const choice = choicesIn(situation).find((each) => each.id === order.choice);
  refuseIf(choice?.plain && say("Refusal.noSuchChoice"));
  const { steps, rolls } = await playOut(situation, undefined, order, sender, id);
  const targets = [...new Set(order.targets)]
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .map(({ uuid, fighterName }) => ({ id: uuid, name: fighterName }));
  const opening: Opening = {
    attacker: named(situation.attacker),
    asker: sender.id ?? "",
    mode: order.mode,
    ...(situation.clock && { clock: situation.clock }),
    ...(targets.length > 0 && { targets }),
    ...(choice?.group === "maneuver" && { maneuver: choice.item }),
    ...extra,
  };
  const message = envelope(actor, storyOf(steps), rolls, order.mode, { asker: opening.asker, referees: true });
  throwUnlessDeciding();
  await ChatMessage.implementation.create(
    { ...message, _id: id, type: "exchange", system: { opening: { ...opening }, steps: byId(steps) } },
    { keepId: true },
  );
  refuseIf(!game.messages.has(id) && say("Refusal.failed"));
  await settleCard(id);
}

async function answer(id: string, card: Card, order: AnswerOrder, sender: User.Implementation): Promise<void> {
  // Someone has answered that step already; the card shows how.
  if (card.last.id !== order.step || card.written.some(({ request }) => request === id)) return settle(card);
  const prompt = promptOf(card);
  if (!prompt) throw new Refusal(say("Refusal.noSuchChoice"));
  const { whisper } = card.message;
  const maySee = sender.isGM || !whisper.length || whisper.includes(sender.id ?? "");
  refuseIf(!(maySee && mayAnswer(sender, prompt)) && say("Refusal.notYourAnswer"));
  refuseIf(prompt.stage.name === "landed" && whyCannotTakeBack(card, [card.last]));

  const situation = situationOfCard(card, order.foe ? fighterAt(order.foe) : undefined);
  const { steps, rolls } = await playOut(situation, card.last, order, sender, id);
  await write(card, {
    content: exportLine(storyOf([...card.chain, ...steps])),
    system: { steps: byId(steps) },
    ...(rolls.length > 0 && { rolls: [...card.message.rolls, ...rolls] }),
  });
}

/** Takes back a whole card. Throws a Refusal if that cannot be done cleanly. */
export async function undo(card: Card): Promise<void> {
  refuseIf(whyCannotTakeBack(card, liveSteps(card)));
  const content = exportLine(say("Card.undoneLine", { story: storyOf(card.chain) ?? "" }));
  return card.undone ? settle(card) : write(card, { content, system: { undone: true } });
}

/** The card first, and then the actors. */
async function write({ id, message }: Card, changes: ChatMessage.UpdateData): Promise<void> {
  await whileThere(
    () => game.messages.has(id),
    () => message.update(changes),
  );
  refuseIf(!game.messages.has(id) && say("Refusal.noCard"));
  await settleCard(id);
}

async function playOut(
  situation: Situation,
  last: WrittenStep | undefined,
  move: Move,
  sender: User.Implementation,
  request: string,
) {
  const decision = {
    choice: move.choice,
    declared: move.declared,
    overrule: move.overrule === true,
    byReferee: sender.isGM,
  };
  const { result, rolls } = await rollThrough(play(situation, last, decision, foundry.utils.randomID));
  const ledgers = result.flatMap(({ changes }) => changes.flatMap(({ fighter }) => actorAt(fighter)?.ledger ?? []));
  const at = timeAfter(ledgers, Math.max(Date.now(), (last?.at ?? 0) + 1));
  const steps = result.map((step, index): WrittenStep => ({
    ...step,
    at: at + index,
    ...(last && !index && { request }),
  }));
  return { steps, rolls };
}

/** Through JSON, as it will be stored, so that no undefined value reaches Foundry's merging. */
function byId<S extends Step>(steps: readonly S[]): Record<string, S> {
  return JSON.parse(JSON.stringify(Object.fromEntries(steps.map((step) => [step.id, step])))) as Record<string, S>;
}

function fighterAt(uuid: string): Actor.Implementation {
  const actor = actorAt(uuid);
  if (!actor?.isFighter) throw new Refusal(say("Refusal.noFighter"));
  refuseIf(isNewer(actor) && NEWER_FORMAT);
  return actor;
}

function refuseIf(reason: Phrase | false | undefined): void {
  if (reason) throw new Refusal(reason);
}
