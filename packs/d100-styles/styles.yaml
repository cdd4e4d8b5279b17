- key: sumo
  name: Sumo
  type: style
  icon: strong-man
  system:
    description: >-
      <p>Grappling and nothing else. Martial Arts helps with holds and throws, and never with a blow, a dodge or a
      parry.</p>
    d100:
      techniques: { grapple: 1, immobilize: 1, throw: 1 }
      maneuvers:
        - { key: immovability, name: Immovability, level: 30 }
        - { key: hurl, name: Hurl, level: 50 }
        - { key: great-throw, name: Great Throw, level: 75 }

- key: eight-diagrams-fist
  name: Eight Diagrams Fist
  type: style
  icon: yin-yang
  system:
    description: >-
      <p>Walks circles round a foe, then ties up a limb. Constables learn it with the
      @Link[d100-gear/capture-stick]{capture stick}.</p>
    d100:
      techniques: { fist: 1, dodge: 1, parry: 1, grapple: 20, immobilize: 20, throw: 50, disarm: 60 }
      weapons: [{ key: capture-stick, name: Capture Stick, level: 20 }]
      maneuvers:
        - { key: all-around-sight, name: All-Around Sight, level: 30 }
        - { key: sticking-touch, name: Sticking Touch, level: 40 }
        - { key: concentrated-push, name: Concentrated Push, level: 55 }
        - { key: immobilizing, name: Immobilizing, level: 70 }

- key: golden-lotus
  name: Golden Lotus
  type: style
  icon: lotus
  system:
    description: >-
      <p>A school of the @Link[d100-gear/ching-longsword]{Ching longsword}: footwork, and taking the other blade away.
      Its cuts gain from Martial Arts only under the “Martial weapon damage” setting.</p>
    d100:
      techniques: { dodge: 1, disarm: 30, kick: 50 }
      weapons: [{ key: ching-longsword, name: Ching Longsword, level: 1 }]
      maneuvers:
        - { key: feint, name: Feint, level: 20 }
        - { key: weapon-catch, name: Weapon Catch, level: 45 }
        - { key: leap, name: Leap, level: 60 }
        - { key: weapon-breaker, name: Weapon Breaker, level: 80 }

- key: northern-long-leg
  name: Northern Long Leg
  type: style
  icon: high-kick
  system:
    description: >-
      <p>Kicks first, and in time a little of everything. Its throws commit the whole body, so one that fails loses
      the hold.</p>
    d100:
      techniques: { kick: 1, fist: 1, dodge: 1, parry: 10, grapple: 30, throw: 40, disarm: 50, immobilize: 60 }
      failedThrowLosesHold: true
      weapons: [{ key: quarterstaff, name: Quarterstaff, level: 70 }]
      maneuvers:
        - { key: circle-kick, name: Circle Kick, level: 30 }
        - { key: backward-kick, name: Backward Kick, level: 45 }
        - { key: flying-kick, name: Flying Kick, level: 60 }
        - { key: leap, name: Leap, level: 75 }

- key: boxing
  name: Boxing
  type: style
  icon: boxing-glove
  system:
    description: <p>Hands and footwork, quickly learned. It has no answer to a hold.</p>
    d100:
      techniques: { fist: 1, dodge: 10, parry: 20 }
      maneuvers:
        - { key: feint, name: Feint, level: 25 }
        - { key: iron-fist, name: Iron Fist, level: 50 }
        - { key: stunning-touch, name: Stunning Touch, level: 80 }

- key: judo
  name: Judo
  type: style
  icon: kimono
  system:
    description: >-
      <p>Throws from the first lesson, and pins soon after. A failed throw keeps the grip. It teaches no blows.</p>
    d100:
      techniques: { grapple: 1, throw: 1, immobilize: 20, parry: 30, dodge: 50 }
      maneuvers:
        - { key: fall, name: Fall, level: 5 }
        - { key: instant-stand, name: Instant Stand, level: 25 }
        - { key: hurl, name: Hurl, level: 40 }
        - { key: choke-hold, name: Choke Hold, level: 50 }
        - { key: great-throw, name: Great Throw, level: 75 }

- key: aikido
  name: Aikido
  type: style
  icon: triorb
  system:
    description: <p>Steps aside, takes the weapon and sends the attacker past. A failed throw loses the hold.</p>
    d100:
      techniques: { dodge: 1, grapple: 10, throw: 10, parry: 20, disarm: 25, immobilize: 40 }
      failedThrowLosesHold: true
      maneuvers:
        - { key: fall, name: Fall, level: 5 }
        - { key: locking-block, name: Locking Block, level: 35 }
        - { key: hurl, name: Hurl, level: 55 }
        - { key: all-around-sight, name: All-Around Sight, level: 70 }

- key: okinawan-karate
  name: Okinawan Karate
  type: style
  icon: punch-blast
  system:
    description: >-
      <p>Stands its ground: hard parries and harder blows, and no martial dodge. Seniors disarm with the
      @Link[d100-gear/sai]{sai}.</p>
    d100:
      techniques: { fist: 1, parry: 1, kick: 15, disarm: 35 }
      weapons:
        - { key: sai, name: Sai, level: 35 }
        - { key: quarterstaff, name: Quarterstaff, level: 50 }
      maneuvers:
        - { key: iron-fist, name: Iron Fist, level: 25 }
        - { key: crushing-blow, name: Crushing Blow, level: 50 }
        - { key: weapon-catch, name: Weapon Catch, level: 55 }
        - { key: ironskin, name: Ironskin, level: 70 }
        - { key: weapon-breaker, name: Weapon Breaker, level: 85 }

- key: drunken-fist
  name: Drunken Fist
  type: style
  icon: beer-stein
  system:
    description: >-
      <p>Staggers out of harm’s way and strikes from odd angles. Its blows come late, and it is at home on the
      ground.</p>
    d100:
      techniques: { dodge: 1, fist: 20, headButt: 20, kick: 40, parry: 60 }
      maneuvers:
        - { key: fall, name: Fall, level: 10 }
        - { key: prone-fighting, name: Prone Fighting, level: 25 }
        - { key: feint, name: Feint, level: 35 }
        - { key: instant-stand, name: Instant Stand, level: 45 }
        - { key: backward-kick, name: Backward Kick, level: 60 }

- key: dockside-brawling
  name: Dockside Brawling
  type: style
  icon: brass-knuckles
  system:
    description: >-
      <p>Every way to hurt someone, and no way to avoid being hurt. It opens neither dodge nor parry.</p>
    d100:
      techniques: { headButt: 1, fist: 1, grapple: 15, kick: 30, disarm: 45 }
      weapons:
        - { key: knife, name: Knife, level: 20 }
        - { key: club, name: Club, level: 20 }
      maneuvers:
        - { key: feint, name: Feint, level: 30 }
        - { key: choke-hold, name: Choke Hold, level: 45 }
        - { key: blind-fighting, name: Blind Fighting, level: 60 }

- key: eagle-talon
  name: Eagle Talon
  type: style
  icon: eagle-head
  system:
    description: <p>Seizes joints and locks them. It immobilizes and disarms, and never throws.</p>
    d100:
      techniques: { grapple: 1, immobilize: 1, parry: 15, fist: 25, disarm: 30 }
      maneuvers:
        - { key: pain-touch, name: Pain Touch, level: 20 }
        - { key: locking-block, name: Locking Block, level: 35 }
        - { key: incapacitator, name: Incapacitator, level: 55 }
        - { key: immobilizing, name: Immobilizing, level: 65 }
        - { key: eagle-claw, name: Eagle Claw, level: 85 }

- key: cloud-temple
  name: Cloud Temple
  type: style
  icon: meditation
  system:
    description: >-
      <p>Teaches everything, slowly. A novice has almost nothing to show, and a master lacks nothing.</p>
    d100:
      techniques:
        dodge: 10
        parry: 10
        fist: 20
        kick: 30
        grapple: 40
        throw: 50
        immobilize: 60
        disarm: 70
        headButt: 80
      weapons:
        - { key: quarterstaff, name: Quarterstaff, level: 30 }
        - { key: spear, name: Spear, level: 60 }
      maneuvers:
        - { key: meditation, name: Meditation, level: 1 }
        - { key: mental-resistance, name: Mental Resistance, level: 20 }
        - { key: missile-deflection, name: Missile Deflection, level: 50 }
        - { key: stunning-touch, name: Stunning Touch, level: 60 }
        - { key: steel-cloth, name: Steel Cloth, level: 70 }
        - { key: speed, name: Speed, level: 75 }
        - { key: paralyzing-touch, name: Paralyzing Touch, level: 80 }
        - { key: one-finger, name: One Finger, level: 85 }
        - { key: distance-death, name: Distance Death, level: 90 }
        - { key: slow-resistance, name: Slow Resistance, level: 90 }
        - { key: levitation, name: Levitation, level: 95 }
