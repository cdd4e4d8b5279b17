/** Checks a fought-out world against the rules' own arithmetic. It reads stored data only, and shares no code with src/. */

const DODGE_PENALTY = 20;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const woundsIn = (tally = {}) => sum(Object.entries(tally).map(([key, by]) => (key.startsWith("wound:") ? by : 0)));

export const exchangesIn = (world) => world.messages.filter(({ type }) => type === "exchange");

/** First step to last; of two that answer the same step, the lower id. */
export function stepsOf({ system }) {
  const all = Object.keys(system.steps)
    .sort()
    .map((id) => system.steps[id]);
  const steps = [];
  for (let step; (step = all.find(({ parent }) => parent === steps.at(-1)?.id));) steps.push(step);
  return steps;
}

/** The cards that still put a question to someone. */
export function waitingCards(world) {
  return exchangesIn(world).filter((card) => !card.system.undone && stepsOf(card).at(-1).next?.ask);
}

/** What the cards that are not undone have dealt to a fighter. */
export function woundsByCards(world, uuid) {
  const steps = exchangesIn(world)
    .filter(({ system }) => !system.undone)
    .flatMap((card) => stepsOf(card).filter((_, index, all) => !all[index + 1]?.replaces));
  const changes = steps.flatMap((step) => step.changes).filter(({ fighter }) => fighter === uuid);
  return sum(changes.map(({ tally }) => woundsIn(tally)));
}

/** A fighter's own stored ledger: for an unlinked token, the part that is in its delta. */
export function ledgerOf(world, uuid) {
  const [kind, id, , tokenId] = uuid.split(".");
  const find = (list, wanted) => list.find(({ _id }) => _id === wanted);
  const source = kind === "Actor" ? find(world.actors, id) : find(find(world.scenes, id).tokens, tokenId).delta;
  return { entries: {}, ...source.system?.ledger };
}

export function woundsByLedger(world, uuid) {
  const { entries, folded } = ledgerOf(world, uuid);
  const live = Object.values(entries).filter((entry) => !entry.void);
  return woundsIn(folded?.tally) + sum(live.map(({ tally }) => woundsIn(tally)));
}

/** Every dodge, with what it `paid` and what was `due`. The server's record of writes says what came before what. */
export function dodgesIn(world, writes) {
  const cardWrites = writes.filter(({ type }) => type === "ChatMessage").flatMap(({ data }) => data);
  const [writtenAt, undoneAt] = [new Map(), new Map()];
  cardWrites.forEach(({ _id, system }, index) => {
    for (const id of Object.keys(system?.steps ?? {})) writtenAt.set(id, index);
    if (system?.undone) undoneAt.set(_id, index);
  });

  const dodges = exchangesIn(world).flatMap((card) =>
    stepsOf(card).flatMap(({ id, lines }) =>
      lines
        .filter((line) => line.with?.skill === "Dodge")
        .map(({ say, with: { chance } }) => ({
          martial: say.endsWith("martialRoll"),
          card: card._id,
          dodgerAndRound: `${chance.of[0]} ${card.system.opening.clock.round}`,
          from: writtenAt.get(id),
          until: undoneAt.get(card._id) ?? Infinity,
          paid: chance.parts[0].value - chance.total,
        })),
    ),
  );
  return dodges.map(({ card, martial, dodgerAndRound, from, paid }) => {
    const earlier = dodges.filter((each) => each.dodgerAndRound === dodgerAndRound && each.from < from);
    // By default a martial dodge pays nothing, though it counts against later ones.
    return { card, paid, due: martial ? 0 : DODGE_PENALTY * earlier.filter(({ until }) => until > from).length };
  });
}
