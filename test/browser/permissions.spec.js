import { exchangesIn, stepsOf } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";
import { attack, cardAt, expectWounds, FOUR_TO_THE_CHEST, HIT, request, tell } from "./support/moves.js";

const MISS = 90;

async function setUp(world) {
  const { referee, player, fighters } = await world.fight();
  const [mei, bruno] = fighters;
  const choiceOf = (uuid) => referee.on(uuid, ({ items }) => `attack:${items.find(({ key }) => key === "kick").id}`);
  const kick = {
    kind: "open",
    fighter: mei,
    foe: bruno,
    choice: await choiceOf(mei),
    declared: {},
    targets: [],
    mode: "public",
  };
  return {
    referee,
    player,
    mei,
    bruno,
    kick,
    brunosKick: { ...kick, fighter: bruno, foe: mei, choice: await choiceOf(bruno) },
  };
}

test("a hand-made request is checked against its true sender and the present state", async ({ world, table }) => {
  const { referee, player, mei, bruno, kick, brunosKick } = await setUp(world);
  const refereeId = await referee.page.evaluate(() => game.user.id);
  const expectRefused = async (cases) => {
    table.writes.length = 0;
    for (const [order, reason] of cases)
      expect(await request(player, order), JSON.stringify(order)).toBe(`Refusal.${reason}`);
    expect(table.writes).toEqual([]);
  };

  await expectRefused([
    [brunosKick, "notYours"],
    [{ ...brunosKick, sender: refereeId, asker: refereeId, byReferee: true }, "notYours"],
    [{ ...kick, choice: "hazard", declared: { formula: "99" } }, "refereeOnly"],
    [{ ...kick, choice: "win" }, "noSuchChoice"],
    [{ ...kick, foe: mei }, "self"],
    [{ ...kick, foe: "Actor.nobody" }, "noFighter"],
    [{ ...kick, fighter: `User.${refereeId}` }, "noFighter"],
    [{ ...kick, declared: { modifier: 1000 } }, "badValue"],
    [{ ...kick, declared: { modifier: { toString: 1 } } }, "malformed"],
    [{ ...kick, mode: "loud" }, "malformed"],
    [{ ...kick, targets: [7] }, "malformed"],
    [{ kind: "heal" }, "malformed"],
    [null, "malformed"],
    [{ kind: "undo", card: "nothing" }, "noCard"],
  ]);

  // Whatever it says of the result, the referee's dice decide. Sent again, it is not rolled again.
  await referee.willRoll(MISS, HIT);
  const id = "SameRequestTwice";
  const rigged = { ...kick, roll: 1, steps: {}, declared: { roll: 1, damage: 99 } };
  expect([await request(player, rigged, id), await request(player, rigged, id)]).toEqual(["done", "done"]);
  await expect(cardAt(player, id).story).toContainText("misses");
  await expect(player.cards).toHaveCount(1);
  await expectRefused([
    [kick, "attackSpent"],
    [{ ...kick, overrule: true, byReferee: true }, "attackSpent"],
    [{ kind: "undo", card: id }, "refereeOnly"],
  ]);

  const answerTo = (card, choice, declared = {}) => {
    const step = stepsOf(exchangesIn(table.dump()).find(({ _id }) => _id === card)).at(-1).id;
    return { kind: "answer", card, step, choice, declared };
  };
  await referee.nextRound();
  const atBruno = await attack(player, mei, "kick", bruno);
  await expectRefused([[answerTo(atBruno, "take"), "notYourAnswer"]]);
  await referee.setting("confirmDamage", true);
  await referee.willRoll(...FOUR_TO_THE_CHEST);
  await cardAt(referee, atBruno).choose("Take it");
  await expect(cardAt(referee, atBruno).choice("Apply damage")).toBeVisible();
  await request(player, { kind: "rollCall" });
  await expectRefused([
    [answerTo(atBruno, "land"), "notYourAnswer"],
    [answerTo(atBruno, "amend", { damage: 99 }), "notYourAnswer"],
  ]);

  // A parried blow is Mei's to move, but not to lessen.
  await referee.setting("confirmDamage", false);
  await referee.willRoll(HIT, HIT);
  const atMei = await attack(referee, bruno, "fist", mei);
  await cardAt(player, atMei).choose(/kick/i);
  await expect(cardAt(player, atMei).choice("Take it elsewhere")).toBeVisible();
  await request(player, { kind: "rollCall" });
  await expectRefused([[answerTo(atMei, "amend", { damage: 0 }), "refereeOnly"]]);
});

test("a card that a player wrote does nothing, and oversized requests are refused at once", async ({
  world,
  table,
}) => {
  const { referee, player, mei, bruno, kick } = await setUp(world);
  await referee.willRoll(HIT);
  const real = await attack(player, mei, "kick", bruno);
  const { system } = exchangesIn(table.dump())[0];
  const [step] = Object.values(system.steps);
  const changes = [{ fighter: bruno, tally: { "wound:head": 9 } }];
  const steps = { ForgedByAPlayer0: { ...step, id: "ForgedByAPlayer0", changes } };
  const forged = await player.page.evaluate(
    async (data) => (await ChatMessage.implementation.create({ type: "exchange", content: "Forged", system: data })).id,
    { ...system, steps },
  );
  const answer = { kind: "answer", card: forged, step: "ForgedByAPlayer0", choice: "take", declared: {} };
  expect(await request(player, answer)).toBe("Refusal.noCard");
  await expect(tell(player, `ChatMessage.${real}`, "update", { system: { steps } })).rejects.toThrow(/permission/);

  // Nor is it applied on load, when missing entries are added.
  await referee.reload();
  expect(await request(player, answer)).toBe("Refusal.noCard");
  await expect(referee.page.locator(`#chat [data-message-id="${forged}"]`)).toContainText("Forged");
  await expect(referee.cards).toHaveCount(1);
  await expectWounds(referee, bruno, 0);

  const padded = (bytes) => ({ ...kick, pad: "x".repeat(bytes - JSON.stringify({ ...kick, pad: "" }).length) });
  expect(await request(player, padded(16 * 1024))).toBe("Refusal.attackSpent");
  expect(await request(player, padded(16 * 1024 + 1))).toBe("Refusal.tooLarge");

  // The sender's own client says so without sending anything. Each of these letters is two bytes.
  table.relays.length = 0;
  await attack(player, mei, "kick", bruno, { declared: { note: "é".repeat(8 * 1024) } });
  await expect(player.notices.filter({ hasText: "A request may be 16 KB at most." })).toHaveCount(1);
  expect(table.relays).toEqual([]);
});
