/** The ready fights that `npm start` opens on. This runs on the referee's page of the practice table. */

const FIGHTS = {
  d100: { pack: "d100-fighters", hero: "Mei", foes: ["Bruno", "Street Thug", "Street Thug"] },
  MyWorld: { pack: "myworld-fighters", hero: "Sister Anzu", foes: ["Captain Roderic"] },
  Multiverser: { pack: "multiverser-fighters", hero: "Ilse the Adept", foes: ["Trooper Dace"] },
};

export const hint =
  "On the player's side, at the right: target Bruno, open Mei's sheet and click Kick. Answer the card on the referee's side, where the Combat tab starts the next round.";

export const fights = Object.fromEntries(
  Object.entries(FIGHTS).map(([label, fight]) => [`${label} fight`, () => setUp(fight)]),
);

export default async function () {
  // So that the player's side shows every sum too.
  await game.settings.set("randori", "openFigures", true);
  await setUp(FIGHTS.d100);
}

async function setUp({ pack, hero: heroName, foes: foeNames }) {
  for (const old of [...game.combats, ...(canvas.scene?.tokens ?? []), ...game.actors]) await old.delete();

  const { OWNER, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const hero = await importFighter(pack, heroName, OWNER);
  const foes = {};
  for (const name of new Set(foeNames)) foes[name] = await importFighter(pack, name, LIMITED);

  const tokens = [await window.table.placeToken(hero)];
  for (const [index, name] of foeNames.entries()) {
    const { prototypeToken } = foes[name];
    tokens.push(
      await window.table.placeToken(foes[name], prototypeToken.actorLink ? {} : { name: `${name} ${index}` }),
    );
  }
  const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
  const combatants = tokens.map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  return `On the player's side, at the right: target ${tokens[1].name}, open ${hero.name}'s sheet and click an attack.`;
}

async function importFighter(pack, name, level) {
  const fighters = await game.packs.get(`randori.${pack}`).getDocuments();
  const fighter = fighters.find((each) => each.name === name);
  return Actor.implementation.create({ ...game.actors.fromCompendium(fighter), ownership: { default: level } });
}
