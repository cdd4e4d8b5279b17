import { expect, test } from "./support/fixtures.js";
import { AT } from "./support/places.js";

test("the source's three examples, from the shipped packs", async ({ world }) => {
  const referee = await world.join("Referee");
  const foe = await referee.addFighter("Bruno", { changes: { "system.characteristics.str": 16 } });
  await referee.setting("martialWeaponDamage", true);
  await referee.target(foe);
  const attack = async (index, fighter, move) => {
    const sheet = await referee.openSheet(await referee.addFighter(fighter));
    await sheet.choose(move);
    await referee.card(index).choose("Take it");
    await sheet.close();
    return referee.card(index);
  };

  await test.step("the sumo wrestler's punch is not doubled, though he rolls 10 with Martial Arts 80", async () => {
    await referee.willRoll(10, 2, 1, AT.chest);
    const card = await attack(0, "Sumo Wrestler", "Fist/Punch");
    await expect(card.story).toHaveText("Sumo Wrestler punches Bruno in the chest for 3");
    await expect(card.lines).toContainText("3 = 1d3 [2] + 1 (damage bonus 1d6 [1])");
  });

  await test.step("the capture stick adds its damage, without the bonus, to an immobilization", async () => {
    await referee.willRoll(40, AT.leftArm, 4, 60);
    const card = await attack(1, "Capture Stick Inspector", "Hold with Capture Stick");
    await expect(card.choice("Immobilize Bruno")).toContainText("14 + 1d6 against 16");
    await card.choose("Immobilize Bruno");
    await expect(card.lines).toContainText("18 against 16 is 60%. Rolled 60: success");
    await referee.expectStatuses(foe, ["immobilized"]);
  });

  await test.step("the longsword's 11 is capped to 9, and the bonus is added after", async () => {
    await referee.willRoll(50, 5, 4, 1, AT.abdomen);
    const card = await attack(2, "Golden Lotus Swordsman", "Ching Longsword");
    await expect(card.lines).toContainText("10 = 2d8+2 [5, 4] → 9 (the weapon’s maximum) + 1");
  });
});

test("two players grapple, escape, throw, stand and disarm, and Undo takes it all back", async ({ world }) => {
  const [referee, one, two] = await Promise.all(["Referee", "Player 1", "Player 2"].map((name) => world.join(name)));
  const mei = await referee.addFighter("Mei", { owner: "Player 1" });
  const bruno = await referee.addFighter("Bruno", { owner: "Player 2" });
  await referee.setting("openFigures", true);
  await referee.startCombat();
  await one.target(bruno);
  const [hers, his] = [await one.openSheet(mei), await two.openSheet(bruno)];
  const state = (uuid) =>
    referee.on(uuid, (actor) => {
      const { tally, conditions } = actor.fighter();
      return { tally: Object.entries(tally).filter(([, total]) => total), conditions, effects: actor.effects.size };
    });
  const before = [await state(mei), await state(bruno)];

  await referee.willRoll(30, AT.leftArm, 99);
  await hers.choose("Grapple");
  await two.card(0).choose("Take it");
  // STR 14 + DEX 16 + 63 ÷ 20, against SIZ 17 + DEX 10.
  await expect(one.card(0).choice("Throw Bruno")).toContainText("33 against 27: 80%");
  await one.card(0).choose("Just hold on");
  await expect(hers.conditions).toHaveText([/Holding Bruno, left arm, martial/]);
  await expect(his.conditions).toHaveText([/Held by Mei, left arm, martial/]);
  await expect(his.root.locator("svg .is-held")).toHaveCount(1);

  await his.choose("Escape from Mei");
  await expect(two.card(1).lines).toContainText("15 against 17 is 40%. Rolled 99: failure");

  await referee.nextRound();
  await two.reload();
  await referee.willRoll(80, 51, 3, AT.chest);
  await hers.choose("Throw Bruno");
  await expect(two.card(2).story).toHaveText("Mei throws Bruno: 3 to the chest");
  await referee.expectStatuses(bruno, ["prone"]);
  await referee.expectStatuses(mei, []);
  const again = await two.openSheet(bruno);
  await again.choose("Stand up");
  await referee.expectStatuses(bruno, []);

  await referee.nextRound();
  await referee.willRoll(35, 60);
  await hers.field("Aim").selectOption("disarm");
  await expect(hers.odds("Disarm with Kick")).toHaveText("35%");
  await hers.choose("Disarm with Kick");
  await two.card(4).choose("Take it");
  await expect(one.card(4).lines).toContainText("17 against 15 is 60%");
  await expect(referee.card(4).root.locator(".foot"), "the log follows a card that grows").toBeInViewport();
  await expect(again.choice("Club")).toContainText("Club has been dropped");
  await expect(again.choice("Pick up Club")).toBeVisible();
  await expect(hers.field("Aim")).toHaveValue("");

  for (const index of [4, 3, 2, 1, 0]) {
    await referee.card(index).undo();
    await expect(one.card(index).root).toContainText("Undone");
  }
  await expect.poll(async () => [await state(mei), await state(bruno)]).toEqual(before);
});
