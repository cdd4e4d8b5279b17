import { FORMAT, SYSTEM } from "../platform/system.ts";
import { say } from "../rules/exchange/phrase.ts";
import { warn } from "../text/localize.ts";

export const NEWER_FORMAT = say("Refusal.newerFormat");

/** Whether a later version has saved the world, or this document. This version might lose what it cannot read. */
export function isNewer(document?: { system: object }): boolean {
  const own = document && "format" in document.system ? Number(document.system.format) : 0;
  return Math.max(own, game.settings.get(SYSTEM, "format")) > FORMAT;
}

/** For `_preUpdate`: whether the document may be written, with a warning if not. */
export function mayRewrite(document: { system: object }): boolean {
  if (isNewer(document)) warn(NEWER_FORMAT);
  return !isNewer(document);
}

/** Warns of a world from a later version, and stamps any other with this one's format. */
export async function checkWorldFormat(): Promise<void> {
  if (isNewer()) warn(NEWER_FORMAT, { permanent: true });
  else if (game.user.isActiveGM && game.settings.get(SYSTEM, "format") < FORMAT)
    await game.settings.set(SYSTEM, "format", FORMAT);
}
