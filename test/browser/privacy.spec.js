import { expect, test } from "./support/fixtures.js";
import { AT } from "./support/places.js";
import { setRollMode, showTab } from "./support/sidebar.js";

test("private, blind and self rolls are absent from other players' pages and 3D dice", async ({
  world,
  table: _table,
}) => {
  const { referee, player, fighters } = await world.fight(["Mei", "Bruno"], { combat: false });
  const other = await world.join("Player 2");
  const seats = { referee, player, other };
  for (const { page } of Object.values(seats)) await page.evaluate(() => window.table.enableDice3d());
  const sheet = await player.openSheet(fighters[0]);
  const log = ({ page }) => page.locator("#chat .chat-log");

  /** Who has the newest message's story anywhere in their page, and who was shown its dice. */
  async function witnesses(text) {
    const id = await referee.page.evaluate(() => game.messages.contents.at(-1).id);
    const found = { card: [], dice: [] };
    for (const [name, seat] of Object.entries(seats)) {
      await seat.page.waitForFunction((wanted) => game.messages.has(wanted), id);
      await seat.page.evaluate(() => window.table.idle());
      const html = await log(seat)
        .locator(`[data-message-id="${id}"]`)
        .evaluateAll((all) => all.map((each) => each.outerHTML).join(""));
      if (html.includes(text)) found.card.push(name);
      if (
        await seat.page.evaluate(
          (wanted) => window.table.dice3d.shown.some(({ messageId }) => messageId === wanted),
          id,
        )
      )
        found.dice.push(name);
    }
    return found;
  }
  const count = () => referee.page.evaluate(() => game.messages.size);
  const posts = async (action) => {
    const before = await count();
    await action();
    await expect.poll(count).toBe(before + 1);
  };

  const everyone = Object.keys(seats);
  const modes = {
    public: [everyone, everyone],
    gm: [
      ["referee", "player"],
      ["referee", "player"],
    ],
    blind: [["referee"], ["referee"]],
    self: [["referee", "player"], ["player"]],
  };
  for (const [mode, [exchange, plain]] of Object.entries(modes)) {
    await setRollMode(player, mode);
    await referee.willRoll(65, 1, 1, AT.chest);
    await posts(() => sheet.choose("Kick"));
    const card = referee.card(-1);
    await card.choose("Take it");
    await expect(card.story).toContainText("Mei kicks Bruno");
    await expect.poll(() => witnesses("Mei kicks Bruno"), mode).toEqual({ card: exchange, dice: exchange });
    await card.undo();

    await posts(() => sheet.root.getByRole("button", { name: "DEX", exact: true }).click());
    await expect.poll(() => witnesses("DEX×5"), mode).toEqual({ card: plain, dice: plain });
  }

  const faces = await other.page.evaluate(() => window.table.dice3d.shown.map(({ formula }) => formula));
  expect(faces, "the public rolls, once each").toEqual(["1d100", "1d6", "1d4", "1d20", "1d100"]);
});

test("players see outcomes but not the figures of a fighter they cannot observe, until a setting opens them", async ({
  world,
}) => {
  const { referee, player, fighters } = await world.fight();
  await referee.on(fighters[1], (actor) =>
    actor.items
      .getName("Dodge")
      .update({ "system.d100.chance": 37 })
      .then(() => {}),
  );
  await referee.willRoll(30, 80, AT.head, 1);
  await (await player.openSheet(fighters[0])).choose("Grapple");
  await referee.card().choose("Dodge");

  const card = player.card();
  await expect(card.choice("Throw Bruno")).toHaveText("Throw Bruno");
  await card.choose("Throw Bruno");
  await expect(card.lines).toContainText(
    /Bruno, Dodge: 80 against \?, failure[^]*Throw: \? against \? is \?\. Rolled 1: success/,
  );
  expect(await card.root.innerHTML()).not.toMatch(/37%|Dodge 37|SIZ 17|80%/);

  await referee.setting("openFigures", true);
  await expect(card.lines).toContainText(/80 against 37%[^]*33 against 27 is 80%/);
});

test("a name that looks like markup or code stays text everywhere", async ({ world }) => {
  const NAME = `<img src=x onerror="window.ran=1">{name}");window.ran=1;//`;
  const referee = await world.join("Referee");
  const changes = { name: NAME, "prototypeToken.name": NAME };
  const [mei, bruno] = [await referee.addFighter("Mei", { changes }), await referee.addFighter("Bruno", { changes })];
  await referee.on(
    mei,
    (actor, name) =>
      actor
        .updateEmbeddedDocuments(
          "Item",
          actor.items.map(({ id }) => ({ _id: id, name })),
        )
        .then(() => {}),
    NAME,
  );
  await referee.startCombat();
  await referee.target(bruno);
  const { page } = referee;
  const sheet = await referee.openSheet(mei);
  const grapple = sheet.root.locator(".is-attack .choice").last();

  await grapple.locator(".notes").dragTo(page.locator('#hotbar [data-slot="1"]'));
  await expect
    .poll(() => page.evaluate(() => game.macros.contents[0]?.command))
    .toMatch(/^game\.system\.api\.act\("[\w.]+", "attack:\w+"\);$/);
  await referee.willRoll(30, AT.head);
  await page.locator('#hotbar [data-slot="1"]').click();
  await referee.card().choose("Take it");
  await expect(referee.card().story).toHaveText(`${NAME} takes a martial hold on ${NAME}’s head`);
  await referee.card().lines.locator(".number").first().hover();
  await expect(page.locator("#tooltip")).toContainText(NAME);
  await expect(sheet.conditions).toContainText([NAME]);

  await grapple.locator(".pick").click({ force: true });
  await expect(referee.notices).toContainText([`${NAME} has no attack left`]);
  await expect(await showTab(referee, "combat")).toContainText(`Held by ${NAME}`);
  await sheet.tab("Style");
  await sheet.root.locator(".tab.active [data-action=editItem]").first().click();
  await page.locator(".randori-item [data-action=close]").click();
  await sheet.root.locator(".tab.active [data-action=deleteItem]").first().click();
  await expect(referee.dialog).toContainText(`Delete ${NAME}?`);

  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(await page.evaluate(() => game.messages.contents.at(-1).content)).not.toContain("<img");
});

test("a private maneuver stays out of the tracker and runs out in private, and a blind roll leaves no tick", async ({
  world,
}) => {
  const { referee, player, fighters } = await world.fight(["Mei", "Sister Anzu", "Captain Roderic"]);
  const [mei, monk, soldier] = fighters;
  await setRollMode(referee, "gm");
  await referee.target(soldier);
  await referee.willRoll(20, 1);
  await (await referee.openSheet(monk)).choose("Pain Touch");
  await player.expectStatuses(soldier, ["hindered"]);
  await referee.nextRound();
  const tracker = await showTab(player, "combat");
  await expect(tracker).toContainText("Round 2");
  await expect(await showTab(referee, "combat")).toContainText("Pain Touch");
  await expect(tracker).not.toContainText("Pain Touch");
  await referee.nextRound();
  await player.expectStatuses(soldier, []);
  await expect(referee.cards).toHaveCount(2);
  await expect(player.cards).toHaveCount(0);

  await setRollMode(player, "blind");
  await player.willRoll(1);
  await player.on(mei, (actor) => actor.rollSkill("jump").then(() => {}));
  await expect(referee.card(2).story).toHaveText("Mei rolls Jump: critical");
  expect(await player.on(mei, (actor) => actor.fighter().tally)).toEqual({});
});
