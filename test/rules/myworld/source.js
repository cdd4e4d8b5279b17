const keys = (names) => names.split(", ").map((name) => name.toLowerCase().replaceAll(" ", "-"));

/** The maneuvers that M. J. Young's page lists under each roll class, by key. */
export const SOURCE = {
  none: keys(
    "Prone Fighting, Immovability, Missile Deflection, Speed, Slow Resistance, Fall, Instant Stand, Steel Cloth, " +
      "Meditation, All-Around Sight, Mental Resistance, Blind Fighting, Ironskin, Levitation",
  ),
  standard: keys(
    "Circle Kick, Flying Kick, Backward Kick, Choke Hold, Iron Fist, Crushing Blow, Eagle Claw, Pain Touch, " +
      "Stunning Touch, Paralyzing Touch, Distance Death",
  ),
  touch: keys("Incapacitator, Immobilizing, Concentrated Push, Sticking Touch, One Finger, Hurl, Great Throw"),
  token: keys("Feint, Leap"),
  weapon: keys("Locking Block, Weapon Catch, Weapon Breaker"),
};

export const KEYS = Object.values(SOURCE).flat();

export const rollClassOf = (key) => Object.keys(SOURCE).find((rollClass) => SOURCE[rollClass].includes(key));
