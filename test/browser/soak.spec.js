import { seededRandom } from "../table/data/random.js";
import { dodgesIn, exchangesIn, ledgerOf, waitingCards, woundsByCards, woundsByLedger } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";
import { PLAYERS } from "./support/hosts.js";

const { SOAK_SEED = 1, SOAK_EXCHANGES, npm_lifecycle_event: script } = process.env;
const SEED = Number(SOAK_SEED);
const EXCHANGES = Number(SOAK_EXCHANGES ?? (script === "soak" ? 1000 : 25));
const ATTACKS = ["kick", "fist", "head-butt"];

/** Too tough to be put out of the fight, and good enough with each attack to hit more often than not. */
const TIRELESS = { system: { attacks: ATTACKS.length, typedHitPoints: 9999 } };
const SKILFUL = { modifier: 30 };

/** The only reasons for which an attack may get no card. */
const FAIR_REFUSALS = ["Refusal.attackLost", "Refusal.attackSpent"];

/** Runs in each page, and presses the buttons of whatever cards ask this user for a defence. */
async function playCards([seed, eagerness]) {
  while (!window.table?.ready) await new Promise((resolve) => setTimeout(resolve, 50));
  // Nobody is watching, and painting five pages would take most of the time.
  document.body.style.display = "none";
  const { seededRandom: stream } = await import(`${location.origin}/table/data/random.js`);
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  const random = stream(seed + 1000 * sessionStorage.loads);
  window.table.dice.seed(random() * 2 ** 32);
  setInterval(() => {
    for (const question of document.querySelectorAll(".randori-card:not([aria-busy]) .question")) {
      const open = [...question.parentElement.querySelectorAll(".pick:not([aria-disabled])")];
      const dodge = open.find(({ dataset }) => dataset.choice === "dodge");
      if (random() < eagerness) (random() < 0.6 && dodge ? dodge : open[Math.floor(random() * open.length)])?.click();
    }
  }, 200);
}

/** Runs a task in a tab that may reload at any moment. Gives "cut off" if it did. */
async function inTab({ page, host }, task, argument) {
  await host.whenReady(page);
  return page.evaluate(task, argument).catch((error) => {
    if (/context was destroyed|navigat/.test(error.message)) return "cut off";
    throw error;
  });
}

test(`a soak of ${EXCHANGES} exchanges, with seed ${SEED}, loses nothing and repeats nothing`, async ({
  world,
  table,
}) => {
  test.setTimeout(120_000 + 3000 * EXCHANGES);
  const random = seededRandom(SEED);
  const anyOf = (list) => list[Math.floor(random() * list.length)];

  // Referees may answer any card, so they are slower to, and often race its owner or each other.
  const seats = await Promise.all(
    ["Referee", "Referee", ...PLAYERS].map((name, index) =>
      world.join(name, (page) => page.addInitScript(playCards, [SEED + index, name === "Referee" ? 0.15 : 0.6])),
    ),
  );
  const [referees, players] = [seats.slice(0, 2), seats.slice(2)];
  const [referee] = referees;
  const fighters = [];
  for (const [index, owner] of PLAYERS.entries()) {
    const uuid = await referee.addFighter("Mei", { owner, changes: TIRELESS });
    fighters.push({ uuid, tabs: [players[index]] });
  }
  const thug = await referee.addFighter("Street Thug", { changes: TIRELESS, token: false });
  fighters.push({ uuid: await referee.addFighter("Bruno", { changes: TIRELESS }), tabs: referees });
  for (let count = 0; count < 2; count++) fighters.push({ uuid: await referee.placeToken(thug), tabs: referees });
  await referee.startCombat();

  table.setLatency({ min: 0, max: 25, seed: SEED });
  table.setChaos({ drop: 0.03, repeat: 0.15, seed: SEED });
  const tally = { rounds: 0, reloads: 0, cuts: 0 };
  const outcomes = [];
  const posted = () => outcomes.filter((outcome) => outcome && outcome !== "cut off");

  const attack = async ({ uuid, tabs }, key) => {
    const foe = anyOf(fighters.filter((each) => each.uuid !== uuid)).uuid;
    const send = async ([who, item, target, declared]) =>
      (await game.system.api.attack(who, item, { target: fromUuidSync(target), declared }))?.id;
    outcomes.push(await inTab(anyOf(tabs), send, [uuid, key, foe, SKILFUL]));
  };
  const undoOne = (place) =>
    inTab(anyOf(referees), (fromEnd) => [...document.querySelectorAll("[data-undo]")].at(-fromEnd)?.click(), place);
  const reloadOne = async (seat) => {
    await inTab(seat, () => void setTimeout(() => location.reload(), 300));
    tally.reloads++;
  };

  while (posted().length < EXCHANGES) {
    const turn = tally.rounds++ % 4;
    // Most of the referee's writes are the deciding tab's, so this cuts that tab off in the middle of an exchange.
    if (turn === 0)
      table.dropAfterWrites("Referee", 1 + Math.floor(random() * 20), { reload: true }).then(() => tally.cuts++);
    await Promise.all([
      ...fighters.flatMap((fighter) => ATTACKS.map((key) => attack(fighter, key))),
      undoOne(1 + Math.floor(random() * 12)),
      turn % 2 === 1 && reloadOne(anyOf(turn === 1 ? players : seats)),
    ]);
    // Some rounds end with cards still unanswered.
    if (random() < 0.7) {
      await undoOne(1 + Math.floor(random() * 6));
      await inTab(anyOf(referees), async () => {
        while (document.querySelector(".randori-card .question")) await new Promise((done) => setTimeout(done, 100));
      });
    }
    await inTab(anyOf(players), () => game.combats.contents[0].nextRound().then(() => {}));
    if (tally.rounds % 10 === 0) console.log(`Soak: ${posted().length} exchanges in ${tally.rounds} rounds`);
  }

  const uuids = fighters.map(({ uuid }) => uuid);
  const each = (measure, saved = table.dump()) => uuids.map((uuid) => measure(saved, uuid));
  const unsettled = () => {
    const saved = table.dump();
    const wrong = uuids.filter((uuid) => woundsByLedger(saved, uuid) !== woundsByCards(saved, uuid));
    return { stuck: waitingCards(saved).map(({ _id }) => _id), wrong };
  };
  await expect.poll(unsettled, { timeout: 60_000 }).toEqual({ stuck: [], wrong: [] });
  for (const seat of seats) {
    const lost = (list) => list.map((uuid) => fromUuidSync(uuid).system.hp).map(({ max, value }) => max - value);
    await expect.poll(async () => String(await inTab(seat, lost, uuids)) === String(each(woundsByCards))).toBe(true);
  }

  // One card for each attack. Only a request whose sender reloaded before any answer may have none.
  const saved = table.dump();
  const cards = exchangesIn(saved);
  const ids = cards.map(({ _id }) => _id);
  const packets = table.relays.map(({ data }) => data);
  const requested = new Set(packets.filter(({ order }) => order?.kind === "open").map(({ id }) => id));
  const replies = packets.filter(({ type, id }) => type === "reply" && requested.has(id));
  const refused = replies.filter(({ refusal }) => refusal);
  const unanswered = [...requested].filter((id) => !ids.includes(id) && !refused.some((reply) => reply.id === id));
  const created = table.writes.filter(({ action, data }) => action === "create" && data[0].type === "exchange");
  expect.soft(requested.size).toBeLessThanOrEqual(outcomes.length);
  expect.soft(created.flatMap((write) => write.ids).sort(), "each card is written once").toEqual(ids.toSorted());
  expect
    .soft(
      ids.filter((id) => !requested.has(id)),
      "cards that nobody asked for",
    )
    .toEqual([]);
  expect
    .soft(
      posted().filter((id) => !ids.includes(id)),
      "cards that were lost",
    )
    .toEqual([]);
  expect.soft(new Set(posted()).size).toBe(posted().length);
  expect
    .soft(refused.filter(({ id, refusal }) => ids.includes(id) || !FAIR_REFUSALS.includes(refusal.say)))
    .toEqual([]);
  expect.soft(unanswered.length).toBeLessThanOrEqual(outcomes.filter((outcome) => outcome === "cut off").length);

  const dodges = dodgesIn(saved, table.writes);
  expect
    .soft(
      dodges.filter(({ paid, due }) => paid !== due),
      "dodges at the wrong penalty",
    )
    .toEqual([]);
  const entries = each(ledgerOf, saved).map((ledger) => Object.keys(ledger.entries).length);
  expect.soft(Math.max(...entries)).toBeLessThanOrEqual(61);

  const figures = {
    cards: cards.length,
    ...tally,
    refused: new Set(refused.map(({ id }) => id)).size,
    abandoned: unanswered.length,
    undone: cards.filter(({ system }) => system.undone).length,
    retries: packets.filter(({ retry }) => retry > 0).length,
    handovers: table.writes.filter(({ type }) => type === "User").length,
    dodges: dodges.length,
    penalised: dodges.filter(({ due }) => due > 0).length,
    wounds: each(woundsByCards, saved).reduce((total, wounds) => total + wounds),
  };
  console.log(`Soak: ${JSON.stringify(figures)}`);
  for (const name of ["cuts", "reloads", "retries", "dodges", "wounds"]) expect(figures[name], name).toBeGreaterThan(0);
});
