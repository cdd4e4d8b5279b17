/** The world or token actor at a UUID, if it is still there. */
export function actorAt(uuid: string | undefined): Actor.Implementation | undefined {
  if (!uuid || uuid.startsWith("Compendium.")) return undefined;
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid);
    return found instanceof Actor && found.uuid === uuid ? (found as Actor.Implementation) : undefined;
  } catch {
    // Foundry throws for the synthetic actor of a token that has since been linked.
    return undefined;
  }
}
