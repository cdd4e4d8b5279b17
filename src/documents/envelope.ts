import type { RollMode } from "../platform/generation.ts";
import type { Phrase } from "../rules/exchange/phrase.ts";
import { escapedWords } from "../text/localize.ts";

/** What a new card has besides its own data. An exchange is always shown to the referee, who has to decide it. */
export function envelope(
  actor: Actor.Implementation,
  story: Phrase | undefined,
  rolls: Roll[],
  mode: RollMode,
  audience: { asker: string; referees: boolean },
) {
  const referees = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = {
    public: [],
    gm: [...referees, audience.asker],
    blind: referees,
    self: [...(audience.referees ? referees : []), audience.asker],
  }[mode];
  return {
    speaker: { ...ChatMessage.getSpeaker({ actor }), alias: actor.fighterName },
    content: exportLine(story),
    rolls,
    whisper: [...new Set(whisper)],
    blind: mode === "blind",
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
}

/** The one line that a chat export shows. */
export function exportLine(story: Phrase | undefined): string {
  return `<p>${story ? escapedWords(story) : ""}</p>`;
}
