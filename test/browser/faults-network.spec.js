import { dodgesIn, exchangesIn, ledgerOf, stepsOf } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";
import {
  attack,
  call,
  cardAt,
  expectWounds,
  FAILED_DODGE,
  FOUR_TO_THE_CHEST,
  HIT,
  request,
  RIGHT_ARM,
  SEVEN_TO_THE_LEG,
  tell,
} from "./support/moves.js";

const FAILS_FOR_FOUR = [FAILED_DODGE, ...FOUR_TO_THE_CHEST];
const stored = (table, id) => exchangesIn(table.dump()).find(({ _id }) => _id === id);
const press = (card, label) => card.choice(label).locator(".pick").dispatchEvent("click");

test("double clicks, two owners at once, and two attacks at once each count once", async ({ world, table }) => {
  const [referee, one, two] = await Promise.all(["Referee", "Player 1", "Player 2"].map((name) => world.join(name)));
  const mei = await referee.addFighter("Mei", { owner: "Player 1" });
  const lin = await referee.addFighter("Mei", { owner: "Player 2", changes: { name: "Lin" } });
  const bruno = await referee.addFighter("Bruno", {
    changes: { ownership: { default: 3 }, "system.characteristics.con": 99 },
  });
  await one.target(bruno);

  // Outside a combat, no rule would stop a second kick.
  await referee.willRoll(HIT, ...FAILS_FOR_FOUR);
  const sheet = await one.openSheet(mei);
  await sheet.choose("Kick", { clickCount: 2, delay: 100 });
  await sheet.close();
  await one.card().choose("Dodge", { clickCount: 2, delay: 100 });
  await expectWounds(referee, bruno, 4);

  table.setLatency({ min: 150, max: 150 });
  table.setChaos({ repeat: 1 });
  await referee.willRoll(HIT, ...FAILS_FOR_FOUR);
  const contested = await attack(one, mei, "kick", bruno);
  await expect(cardAt(two, contested).choice("Dodge")).toBeVisible();
  await Promise.all([one, two].map((seat) => press(cardAt(seat, contested), "Dodge")));
  await expectWounds(referee, bruno, 8);

  await referee.startCombat();
  await referee.willRoll(HIT, HIT, ...FAILS_FOR_FOUR, ...FAILS_FOR_FOUR);
  const [first, second] = await Promise.all([attack(one, mei, "kick", bruno), attack(two, lin, "kick", bruno)]);
  await Promise.all([press(cardAt(one, first), "Dodge"), press(cardAt(two, second), "Dodge")]);
  await expectWounds(referee, bruno, 16);

  const cards = exchangesIn(table.dump());
  const answers = table.relays.filter(({ data }) => data.order?.card === contested).map(({ user }) => user);
  expect(new Set(answers).size).toBe(2);
  // The attack, the dodge and the landing.
  expect(cards.map(({ system }) => Object.keys(system.steps).length)).toEqual([3, 3, 3, 3]);
  const dodges = dodgesIn({ messages: cards.slice(2) }, table.writes);
  expect(dodges.map(({ paid }) => paid).sort()).toEqual([0, 20]);
});

test("of two referees and two tabs one decides, and the others take over as each leaves", async ({ world, table }) => {
  const { referee: firstTab, player, fighters } = await world.fight();
  const [mei, bruno] = fighters;
  const [assistant, secondTab] = await Promise.all([world.join("Assistant"), world.join("Referee")]);
  await tell(assistant, bruno, "update", { "system.characteristics.con": 99 });
  const kickDecidedBy = async (decider, wounds) => {
    await decider.willRoll(HIT, ...FAILS_FOR_FOUR);
    table.writes.length = 0;
    const id = await attack(player, mei, "kick", bruno);
    await cardAt(assistant, id).choose("Dodge");
    await expectWounds(player, bruno, wounds);
    expect(await decider.page.evaluate(() => window.table.dice.remaining)).toEqual([]);
    const writes = table.writes
      .map(({ action, type }) => `${action} ${type}`)
      .filter((write) => write !== "update User");
    expect(writes).toEqual(["create ChatMessage", "update Actor", "update ChatMessage", "update Actor"]);
    return id;
  };
  await kickDecidedBy(secondTab, 4);

  // Nobody asks for anything: the first tab has to find out for itself that the round is its to order.
  await secondTab.leave();
  await player.nextRound();
  await kickDecidedBy(firstTab, 8);

  await firstTab.leave();
  await player.nextRound();
  const id = await kickDecidedBy(assistant, 12);

  // A deposed tab's late answer to the same step. It has the lower id, so it counts and the wound does not.
  const [opening, dodge] = stepsOf(stored(table, id));
  const rival = {
    id: "0".repeat(16),
    parent: opening.id,
    at: dodge.at,
    lines: [],
    changes: [{ fighter: bruno, tally: { "wound:head": 1 } }],
  };
  await tell(assistant, `ChatMessage.${id}`, "update", { system: { steps: { [rival.id]: rival } } });
  await expectWounds(player, bruno, 9);
});

test("with no referee, plain rolls and edits work, and an exchange spends nothing and can be tried again", async ({
  world,
}) => {
  const { referee, player, fighters } = await world.fight();
  const [mei, bruno] = fighters;
  await referee.willRoll(HIT);
  const card = cardAt(player, await attack(referee, bruno, "fist", mei));
  await referee.leave();
  await player.page.waitForFunction(() => !game.users.activeGM);

  const sheet = await player.openSheet(mei);
  await sheet.choose("Kick");
  await expect(player.notices.filter({ hasText: "No referee is online" })).toHaveCount(1);
  await expect(sheet.choice("Kick")).not.toHaveClass(/is-refused/);
  await sheet.wound("head").fill("2");
  await sheet.wound("head").blur();
  await expectWounds(player, mei, 2);
  await sheet.close();
  await player.page.evaluate(() => ui.notifications.clear());
  await card.choose("Dodge");
  await expect(player.notices).toContainText(["No referee is online"]);
  await call(player, "rollSkill", mei, "jump");
  await expect(player.cards).toHaveCount(2);

  // The round that the players begin meanwhile is put in order on the referee's return.
  await tell(player, "combat", "nextRound");
  const back = await world.join("Referee");
  await player.page.waitForFunction(() => game.combats.contents[0].getFlag("randori", "ordered") === 2);
  await back.willRoll(10);
  await card.choose("Dodge");
  await expect(card.story).toContainText("Mei dodges");
});

test("a referee cut off between any two writes completes the change once on return", async ({ world, table }) => {
  test.slow();
  const { referee, player, fighters } = await world.fight();
  const [mei, bruno] = fighters;
  await tell(referee, bruno, "update", { "ownership.default": 3 });
  const entries = (uuid) => Object.values(ledgerOf(table.dump(), uuid).entries).filter((entry) => !entry.void);
  const cutAfter = async (count, lastWrite, act) => {
    table.writes.length = 0;
    const cut = table.dropAfterWrites("Referee", count);
    const acted = act();
    await cut;
    expect(table.writes.map(({ action, type }) => `${action} ${type}`).at(-1)).toBe(lastWrite);
    await referee.reload();
    return acted;
  };
  const answered = (card, label) => async () => {
    await card.choose(label);
    await expect(card.choice(label)).toHaveCount(0);
  };

  await referee.willRoll(HIT);
  const kick = await cutAfter(1, "create ChatMessage", () => attack(player, mei, "kick", bruno));
  expect(entries(mei).map(({ round }) => round)).toEqual([{ attacks: 1 }]);

  // 7 disables the leg, and Bruno falls.
  await referee.willRoll(FAILED_DODGE, ...SEVEN_TO_THE_LEG);
  await cutAfter(2, "create ActiveEffect", answered(cardAt(player, kick), "Dodge"));
  await expectWounds(player, bruno, 7);
  expect(await player.on(bruno, ({ effects }) => effects.size)).toBe(1);

  await cutAfter(1, "update ChatMessage", () => cardAt(referee, kick).undo());
  await expectWounds(player, bruno, 0);
  await player.expectStatuses(bruno, []);
  expect([...entries(mei), ...entries(bruno)]).toEqual([]);

  // Half a hold must be completed, and not swept away as broken.
  await referee.willRoll(HIT, RIGHT_ARM);
  const hold = await attack(player, mei, "grapple", bruno);
  await cutAfter(2, "create ActiveEffect", answered(cardAt(player, hold), "Take it"));
  await player.expectStatuses(bruno, ["held"]);
  await player.expectStatuses(mei, ["holding"]);
  await expect(player.cards).toHaveCount(2);

  // With all complete, one more load writes nothing but its claim to the post.
  await request(player, { kind: "rollCall" });
  table.writes.length = 0;
  await referee.reload();
  await request(player, { kind: "rollCall" });
  expect(table.writes.map(({ type }) => type)).toEqual(["User"]);
});
