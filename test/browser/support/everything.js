import {
  attack,
  call,
  cardAt,
  FAILED_DODGE,
  FOUR_TO_THE_CHEST,
  grapple,
  HIT,
  hurt,
  maneuver,
  request,
  tell,
} from "./moves.js";

const OVERRULE = { overrule: true };

/** Fills a world with every kind of stored data, and leaves it in round 3 with a card waiting at each stage. */
export async function playEverything(world) {
  const [referee, player] = await Promise.all([world.join("Referee"), world.join("Player 1")]);
  const add = (name, options) => referee.addFighter(name, options);
  const mei = await add("Mei", { owner: "Player 1" });
  const cast = { mei };
  const others = {
    bruno: "Bruno",
    anzu: "Sister Anzu",
    tetsu: "Old Tetsu",
    brigand: "Brigand",
    ilse: "Ilse the Adept",
    warden: "Warden Oru",
    raider: "Raider",
  };
  for (const [key, name] of Object.entries(others)) cast[key] = await add(name);
  const thug = await add("Street Thug", { token: false });
  cast.heldThug = await referee.placeToken(thug, { name: "Held Thug" });
  cast.dyingThug = await referee.placeToken(thug, { name: "Dying Thug" });
  await importItems(referee, cast.bruno);
  await referee.startCombat();

  await finishedCards(referee, player, cast);
  await myWorld(referee, cast);
  await multiverser(referee, cast);
  await d100(referee, player, cast);
  await request(player, { kind: "rollCall" });
}

/** One world item of each subtype, and a second weapon for Bruno. */
function importItems(referee, bruno) {
  return referee.on(bruno, async (actor) => {
    const packs = game.packs.filter(({ metadata }) => metadata.type === "Item");
    const shipped = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const samples = Object.keys(CONFIG.Item.dataModels).map((type) => shipped.find((item) => item.type === type));
    await Item.implementation.createDocuments(samples.map((item) => game.items.fromCompendium(item)));
    const knife = shipped.find(({ key, system }) => key === "knife" && system.d100);
    await actor.createEmbeddedDocuments("Item", [knife.toObject()]);
  });
}

/** Bruno ends with 1 folded, 4 from a kick and 1 typed in; the 3 to his head is undone. */
async function finishedCards(referee, player, { mei, bruno, dyingThug }) {
  await hurt(referee, bruno, 1);
  await referee.on(bruno, async (actor) => {
    for (let edit = 1; edit <= 60; edit++) await actor.setWound("abdomen", edit % 2);
  });
  await referee.willRoll(HIT, FAILED_DODGE, ...FOUR_TO_THE_CHEST);
  await cardAt(referee, await attack(player, mei, "kick", bruno)).choose("Dodge");
  await cardAt(referee, await hurt(referee, bruno, 3, "head")).undo();
  await request(player, { kind: "rollCall" });
  await tell(referee, bruno, "setWound", "leftArm", 1);
  await player.willRoll(10);
  await call(player, "rollSkill", mei, "jump");

  await hurt(referee, dyingThug, 11);
  await referee.nextRound();
  await referee.nextRound();
}

async function myWorld(referee, { anzu, tetsu, brigand }) {
  await referee.willRoll(20);
  await maneuver(referee, anzu, "choke-hold", brigand);
  const blow = await referee.on(tetsu, ({ items }) => items.find(({ key }) => key === "crushing-blow").id);
  await referee.willRoll(20);
  await call(referee, "act", tetsu, `maneuver:${blow}:object`);
}

async function multiverser(referee, { ilse, warden, raider }) {
  const succeed = async (move, ...rest) => {
    await referee.willRoll(5);
    return move(referee, ...rest);
  };
  await succeed(attack, raider, "bow", ilse, OVERRULE);
  await succeed(maneuver, warden, "missile-escape", undefined, OVERRULE);
  const shot = cardAt(referee, await succeed(attack, raider, "bow", warden, OVERRULE));
  await shot.root.locator("[data-choice=take]").click();
  await shot.choice("Yes").waitFor();
  await succeed(maneuver, ilse, "stunning-strike", raider, OVERRULE);
  await succeed(maneuver, ilse, "following-finger", warden, OVERRULE);
  const contact = await referee.on(ilse, ({ effects }) => effects.contents[0].id);
  await call(referee, "act", warden, `breakAway:${contact}`, undefined, OVERRULE);
}

async function d100(referee, player, { mei, bruno, heldThug }) {
  await attack(player, mei, "fist");

  await referee.willRoll(10);
  const disarm = cardAt(referee, await attack(referee, mei, "fist", bruno, { declared: { aim: "disarm" } }));
  await disarm.choose("Take it");
  await disarm.choice("Knife").waitFor();

  await referee.setting("confirmDamage", true);
  await hurt(referee, bruno, 2, "abdomen");
  await referee.setting("confirmDamage", false);

  await referee.willRoll(HIT);
  await attack(referee, mei, "kick", bruno, OVERRULE);
  await grapple(referee, mei, heldThug, FAILED_DODGE);

  await referee.willRoll(HIT, HIT, 1, 1);
  const punch = cardAt(player, await attack(referee, bruno, "fist", mei, OVERRULE));
  await punch.choose(/kick/i);
  await punch.choice("Take it elsewhere").waitFor();
}
