- key: fist
  name: Fist/Punch
  type: skill
  icon: punch
  folder: Combat
  system:
    description: <p>A blow with the hand or elbow. It also parries with an arm.</p>
    d100: { base: 50, damage: 1d3, limb: arm }

- key: head-butt
  name: Head Butt
  type: skill
  icon: knockout
  folder: Combat
  system:
    description: <p>A blow with the forehead. It needs no free limb.</p>
    d100: { base: 10, damage: 1d4 }

- key: kick
  name: Kick
  type: skill
  icon: high-kick
  folder: Combat
  system:
    description: <p>A blow with the foot or knee. It also parries with a leg, but not a grapple.</p>
    d100: { base: 25, damage: 1d6, limb: leg }

- key: grapple
  name: Grapple
  type: skill
  icon: grab
  folder: Combat
  system:
    description: <p>Takes a hold, from which to immobilize, throw or injure. It also parries with an arm.</p>
    d100: { base: 25, limb: arm }

- key: dodge
  name: Dodge
  type: skill
  icon: dodging
  folder: Combat
  system:
    description: <p>Avoids an attack altogether. Unless the roll is martial, it costs the round’s attack.</p>
    d100: { base: 0, dexTimes: 2 }

- key: martial-arts
  name: Martial Arts
  type: skill
  icon: black-belt
  folder: Combat
  system:
    description: >-
      <p>Not rolled by itself in a fight. A roll on another skill that is also at or under this one is martial, if the
      style allows that use.</p>
    d100: { base: 1 }

- key: first-aid
  name: First Aid
  type: skill
  icon: first-aid-kit
  folder: Combat
  system:
    description: <p>Heals 1d3 of a wound, once, and wakes a fighter who has been knocked out.</p>
    d100: { base: 30 }
