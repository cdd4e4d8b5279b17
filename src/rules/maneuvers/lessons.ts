/** What a style teaches, in a game whose styles open everything at once. */
type Lessons = Record<"weapons" | "maneuvers", readonly { key: string }[]>;

export function teaches(style: Lessons | undefined, list: keyof Lessons, item: { key: string }): boolean {
  return !!style?.[list].some(({ key }) => key === item.key);
}

/** A constant maneuver always applies. Any other is open if the active style teaches it, or none of the fighter's does. */
export function openManeuvers<Known extends { key: string; constant: boolean }>(
  known: readonly Known[],
  styles: readonly Lessons[],
  active: Lessons | undefined,
): Known[] {
  const taughtBy = (style: Lessons | undefined, maneuver: Known) => teaches(style, "maneuvers", maneuver);
  return known.filter(
    (each) => each.constant || taughtBy(active, each) || !styles.some((style) => taughtBy(style, each)),
  );
}
