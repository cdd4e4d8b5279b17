/** The world or token actor at a UUID, if it is still there. */
export function actorAt(uuid: string | undefined): Actor.Implementation | undefined {
  if (!uuid || uuid.startsWith("Compendium.")) return undefined;
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid);
    return found instanceof CONFIG.Actor.documentClass && found.uuid === uuid ? found : undefined;
  } catch {
    // Foundry throws for the synthetic actor of a token that has since been linked.
    return undefined;
  }
}
