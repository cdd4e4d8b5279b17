import { isNewer } from "../documents/format.ts";
import { SYSTEM, template } from "../platform/system.ts";
import { say } from "../rules/exchange/phrase.ts";
import { inform } from "../text/localize.ts";
import { openSheet } from "../view/open-sheet.ts";

const SAMPLE_PACK = `${SYSTEM}.d100-fighters`;

/** The ids in that pack of Mei, whom every player may try, and of Bruno. */
const SAMPLE = { hero: "5HiqQj7jUdHCYeBO", foe: "rIu1bkKsgyGWFsOW" };

/** Greets the referee once in each world. */
export async function welcome(): Promise<void> {
  if (game.settings.get(SYSTEM, "welcomed") || isNewer()) return;
  await game.settings.set(SYSTEM, "welcomed", true);
  const [manual] = (await game.packs.get(`${SYSTEM}.manual`)?.getDocuments()) ?? [];
  const content = await foundry.applications.handlebars.renderTemplate(template("welcome"), { manual: manual?.uuid });
  await ChatMessage.implementation.create({ content, whisper: [game.user.id], speaker: { alias: game.system.title } });
}

export function bindWelcome(element: HTMLElement): void {
  element.querySelector(".randori-welcome button")?.addEventListener("click", (event) => {
    if (game.user.isGM && (event as MouseEvent).detail < 2) void importSampleFight();
  });
}

/** Two fighters in a running combat. It needs no map, since a card can ask whom an attack is against. */
async function importSampleFight(): Promise<void> {
  const { OWNER, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const hero = await importFighter(SAMPLE.hero, OWNER);
  const foe = await importFighter(SAMPLE.foe, LIMITED);
  const combat = await Combat.implementation.create({ active: true });
  if (!hero || !foe || !combat) return;
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: hero.id }, { actorId: foe.id }]);
  await combat.startCombat();
  await openSheet(hero);
  inform(say("Welcome.imported", { hero: hero.name, foe: foe.name }));
}

async function importFighter(
  id: string,
  level: CONST.DOCUMENT_OWNERSHIP_LEVELS,
): Promise<Actor.Implementation | undefined> {
  const fighter = (await game.packs.get(SAMPLE_PACK)?.getDocument(id)) as Actor.Implementation | undefined;
  return (
    fighter && Actor.implementation.create({ ...game.actors.fromCompendium(fighter), ownership: { default: level } })
  );
}
