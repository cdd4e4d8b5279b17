import { AT } from "../browser/support/places.js";
import { addDuellists, Duel, KICK } from "./duel.js";
import { figure, growth, median, sample } from "./figures.js";
import { busyTime, memory, quiet, scriptTime } from "./meters.js";

/** "Does not grow", with room for the noise of two timings, and for totals that gain a digit. */
const SAME_TIME = 1.25;
const SAME_SIZE = 1.01;

/** Longer than a referee's new tab waits before it checks every card against the actors. */
const HANDOVER_MILLISECONDS = 900;

const CARDS_DRAWN = 100;

export async function largeSheet(world) {
  const referee = await world.join("Referee");
  const [mei, bruno] = await addDuellists(referee);
  await referee.target(bruno);
  const measure = async (count) => {
    await referee.on(mei, stock, count);
    const sheet = await referee.page.evaluateHandle((uuid) => fromUuidSync(uuid).sheet, mei);
    const times = await sample(async () => {
      await sheet.evaluate((app) => app.close().then(() => {}));
      await quiet([referee]);
      return busyTime(referee, () => sheet.evaluate(open));
    });
    return { time: median(times), memory: await memory(referee) };
  };
  const [usual, large] = [await measure(30), await measure(300)];
  return [
    growth("opening it", usual.time, large.time, "ms"),
    growth("the tab's memory", usual.memory, large.memory, "MB"),
    figure("opening the large sheet", large.time, "ms", 100),
  ];
}

/** In the page: makes a fighter's items up to 30 with gear, and up to `count` with copies of those. */
async function stock(actor, count) {
  const gear = await game.packs.get("randori.d100-gear").getDocuments();
  const kit = [...actor.items, ...gear].slice(0, 30).map((item) => item.toObject());
  const more = Array.from({ length: count }, (_, index) => kit[index % kit.length]).slice(actor.items.size);
  await actor.createEmbeddedDocuments("Item", more);
}

/** In the page: opens a sheet, and has the browser lay it out. */
async function open(sheet) {
  await sheet.render(true);
  sheet.element.getBoundingClientRect();
}

export async function longLog(world) {
  const referee = await world.join("Referee");
  const fighters = await addDuellists(referee);
  const play = (cards, seat) =>
    seat.page.evaluate(playUpTo, { cards, fighters, kick: KICK, places: Object.values(AT) });
  const reopen = async (saved) => {
    await world.close();
    world.host.table.reset(saved);
    return world.join("Referee");
  };

  const sizes = [await play(100, referee), await play(200, referee)];
  const short = world.host.table.dump();
  sizes.push(await play(2000, await reopen(lengthened(short, 1975))));
  const long = world.host.table.dump();
  const usual = await measureLog(world, await reopen(short), fighters);
  const large = await measureLog(world, await reopen(long), fighters);
  return [
    growth("system's script as the referee loads", usual.load, large.load, "ms"),
    growth("the tab's memory", usual.memory, large.memory, "MB"),
    figure("drawing one card of the long log", large.card, "ms", 2),
    growth("system's script for one more exchange", usual.exchange, large.exchange, "ms", SAME_TIME),
    growth("the defender's greatest size, 100 cards to 200", sizes[0], sizes[1], "KB", SAME_SIZE),
    growth("the defender's greatest size, 200 cards to 2,000", sizes[1], sizes[2], "KB", SAME_SIZE),
  ];
}

/** Playing thousands of exchanges would take minutes, so the log is filled out with copies of its oldest. */
function lengthened(saved, cards) {
  const oldest = saved.messages.find(({ type }) => type === "exchange");
  const copy = (_, index) => ({ ...structuredClone(oldest), _id: String(index).padStart(16, "0") });
  return { ...saved, messages: [...Array.from({ length: cards - saved.messages.length }, copy), ...saved.messages] };
}

/** In the page: plays real exchanges, undrawn, until the log is this long. Gives the defender's greatest KB. */
async function playUpTo({ cards, fighters, kick, places }) {
  const [attacker, target] = fighters.map((uuid) => fromUuidSync(uuid));
  await ui.chat.close();
  await target.update({ "system.standingDefence": "dodge" });
  let largest = 0;
  while (game.messages.size < cards) {
    window.table.dice.script([...kick, places[game.messages.size % places.length]]);
    if (!(await attacker.attack("kick", { target }))) throw new Error("The kick was refused.");
    largest = Math.max(largest, JSON.stringify(target._source).length);
  }
  await target.update({ "system.standingDefence": "ask" });
  return largest / 1000;
}

async function measureLog(world, referee, fighters) {
  const reload = async () => {
    await referee.reload();
    await referee.page.waitForTimeout(HANDOVER_MILLISECONDS);
  };
  const loads = await sample(() => scriptTime([referee], reload), { warmUps: 0, runs: 3 });
  const held = await memory(referee);
  const drawings = await sample(() => busyTime(referee, () => referee.page.evaluate(drawLatest, CARDS_DRAWN)));
  const { total } = await (await Duel.begin(world, referee, fighters)).time();
  const load = median(loads.map(([{ system }]) => system));
  return { load, memory: held, card: median(drawings) / CARDS_DRAWN, exchange: total };
}

/** In the page. */
async function drawLatest(count) {
  for (const message of game.messages.contents.slice(-count)) await message.renderHTML();
}

export async function largeCombat(world) {
  const measure = async (count) => {
    await world.close();
    world.host.table.reset();
    const referee = await world.join("Referee");
    const fighters = await addDuellists(referee);
    // Mooks of one kind all tie for initiative, which is the hardest order to find.
    const thug = await referee.addFighter("Street Thug", { token: false });
    await referee.on(thug, crowdTo, count);
    const duel = await Duel.begin(world, referee, fighters);
    const step = Math.max(...(await duel.time({ warmUps: 2, runs: 5 })).steps.map(({ system }) => system));
    const rounds = await sample(() => scriptTime([referee], () => referee.nextRound()), { warmUps: 0, runs: 5 });
    return { round: median(rounds.map(([{ system }]) => system)), step, memory: await memory(referee) };
  };
  const [usual, large] = [await measure(10), await measure(100)];
  return [
    growth("system's script for a new round", usual.round, large.round, "ms"),
    growth("system's script for an exchange's dearest step", usual.step, large.step, "ms"),
    growth("the tab's memory", usual.memory, large.memory, "MB"),
  ];
}

/** In the page: places tokens of a mook until the scene has this many. */
async function crowdTo(mook, count) {
  const token = (await mook.getTokenDocument()).toObject();
  await canvas.scene.createEmbeddedDocuments("Token", Array(count - canvas.scene.tokens.size).fill(token));
}
