import { readFileSync } from "node:fs";
import { exchangesIn, ledgerOf, stepsOf, waitingCards } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";
import { attack, cardAt, expectWounds, FAILED_DODGE, FOUR_TO_THE_CHEST, hurt, request, tell } from "./support/moves.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const savedWorld = () => read("../fixtures/world-format-1.json");
const stageOf = (card) => stepsOf(card).at(-1).next?.stage.name;
const subtypes = (documents) => [...new Set(documents.map(({ type }) => type))].sort();
const NEWER = "saved by a newer version of Randori";

/** The UUID of the actor of the token with this name. */
function fighterIn({ scenes: [scene] }, name) {
  const { _id, actorId, actorLink } = scene.tokens.find((token) => token.name === name);
  return `${actorLink ? "" : `Scene.${scene._id}.Token.${_id}.`}Actor.${actorId}`;
}

test("a world of format 1 opens whole and unchanged, and its cards can be played", async ({ world, table }) => {
  const saved = savedWorld();
  const { documentTypes } = read("../../system.json");
  expect(subtypes(saved.actors)).toEqual(Object.keys(documentTypes.Actor).sort());
  expect(subtypes(saved.items)).toEqual(Object.keys(documentTypes.Item).sort());
  const [mei, bruno, heldThug, dyingThug, anzu, brigand, raider, warden] = [
    "Mei",
    "Bruno",
    "Held Thug",
    "Dying Thug",
    "Sister Anzu",
    "Brigand",
    "Raider",
    "Warden Oru",
  ].map((name) => fighterIn(saved, name));

  await table.reset(saved);
  const [referee, player] = await Promise.all([world.join("Referee"), world.join("Player 1")]);
  await request(player, { kind: "rollCall" });
  expect(table.writes.map(({ type }) => type)).toEqual(["User"]);

  // Every stored value is there once the data models have read it.
  const loaded = await referee.page.evaluate(() =>
    ["actors", "items", "messages"].map((name) => game[name].map((document) => document.toObject())),
  );
  const ours = ({ system, items }) => ({ system, ...(items && { items: items.map(ours) }) });
  expect(loaded).toMatchObject([saved.actors, saved.items, saved.messages].map((list) => list.map(ours)));
  await expect(referee.cards).toHaveCount(saved.messages.filter(({ type }) => type !== "base").length);
  await expectWounds(referee, bruno, 1 + 4 + 1);
  await expectWounds(referee, dyingThug, 11);
  await expectWounds(referee, heldThug, 0);
  await referee.expectStatuses(mei, ["holding"]);
  await referee.expectStatuses(heldThug, ["held"]);
  await referee.expectStatuses(brigand, ["immobilized"]);
  for (const uuid of [mei, anzu, warden]) {
    const sheet = await referee.openSheet(uuid);
    await expect(sheet.conditions.first()).toBeVisible();
    await sheet.close();
  }

  const at = (stage, seat = referee) => cardAt(seat, waitingCards(saved).find((card) => stageOf(card) === stage)._id);
  const parried = exchangesIn(saved).findLast((card) => stageOf(card) === "landed");
  await expect(cardAt(player, parried._id).choice("Take it elsewhere")).toBeVisible();
  const answers = [
    ["defend", "Dodge", FAILED_DODGE, ...FOUR_TO_THE_CHEST],
    ["blow", "Apply damage"],
    ["disarm", "Knife", 1],
    ["hold", /hold on/i],
    ["dying", /dies/i],
    ["object", "Yes"],
    ["catch", /./, 1],
    ["avoid", "Yes"],
    ["call", "No"],
    ["follow", "No"],
  ];
  expect(waitingCards(saved).map(stageOf).sort()).toEqual(["foe", ...answers.map(([stage]) => stage)].sort());
  for (const [stage, label, ...faces] of answers) {
    await referee.willRoll(...faces);
    await at(stage).choice(label).locator(".pick").first().click();
    await expect(at(stage).root.locator(".question"), stage).toHaveCount(0);
  }
  await expectWounds(referee, bruno, 6 + 4 + 2);
  await referee.expectStatuses(raider, ["stun"]);
  await expect.poll(() => referee.on(dyingThug, ({ statuses }) => statuses.has("dead"))).toBe(true);

  // Mei has since spent the attack that this card readied.
  await referee.willRoll(99);
  await at("foe").overrule("Bruno");
  await expect(at("foe", player).story).toContainText("misses");
  expect(waitingCards(table.dump())).toEqual([]);

  // The old kick can be undone, and the choke that began in round 3 runs out as round 5 begins.
  const [folded, kick] = exchangesIn(saved).map(({ _id }) => cardAt(referee, _id));
  await expect(folded.root).toContainText("Too old to undo");
  await kick.undo();
  await expectWounds(referee, bruno, 12 - 4);
  await referee.nextRound();
  await referee.nextRound();
  await referee.expectStatuses(brigand, ["unconscious"]);
});

test("a world or an actor saved by a newer version gets a warning and is not rewritten", async ({ world, table }) => {
  // Each of these would be mended on load: an entry is missing, a hold has lost an end, a round is not in order.
  const saved = savedWorld();
  const [mei, bruno, heldThug] = ["Mei", "Bruno", "Held Thug"].map((name) => fighterIn(saved, name));
  const sourceOf = ({ actors }, uuid) => actors.find(({ _id }) => uuid === `Actor.${_id}`);
  const { entries } = ledgerOf(saved, bruno);
  delete entries[Object.keys(entries).find((id) => entries[id].tally?.["wound:chest"])];
  Object.assign(sourceOf(saved, bruno).system, { format: 2, stamina: 7 });
  sourceOf(saved, mei).effects = [];
  saved.combats[0].round++;

  const newer = structuredClone(saved);
  newer.settings.find(({ key }) => key === "randori.format").value = "2";
  await table.reset(newer);
  const [referee, player] = await Promise.all([world.join("Referee"), world.join("Player 1")]);
  for (const seat of [referee, player]) await expect(seat.notices).toContainText([NEWER]);
  await player.page.evaluate(() => ui.notifications.clear());
  expect(await attack(player, mei, "kick", bruno)).toBeUndefined();
  await expect(player.notices).toContainText([NEWER]);
  await tell(player, mei, "setHitPoints", 0);
  await tell(referee, `Item.${saved.items[0]._id}`, "update", { name: "Renamed" });
  expect(await request(player, { kind: "undo", card: exchangesIn(saved)[1]._id })).toBe("Refusal.newerFormat");
  expect(table.writes).toEqual([]);
  expect(table.dump()).toEqual(newer);

  // In a world of our own format, the newer actor alone is left as it is.
  await Promise.all([referee.leave(), player.leave()]);
  await table.reset(saved);
  const back = await world.join("Referee");
  await back.expectStatuses(heldThug, []);
  await tell(back, bruno, "setHitPoints", 0);
  expect(await hurt(back, bruno, 1)).toBeUndefined();
  await expect(back.notices.last()).toContainText(NEWER);
  expect(await hurt(back, mei, 1)).toBeDefined();
  expect(sourceOf(table.dump(), bruno)).toEqual(sourceOf(saved, bruno));
});
