- key: mei
  name: Mei
  type: d100
  icon: high-kick
  prototypeToken: { actorLink: true }
  system:
    description: <p>A quick kicker who can also throw, pin and disarm. She is a good first fighter to play.</p>
    characteristics: { str: 14, con: 13, siz: 11, int: 13, pow: 13, dex: 16, app: 13, edu: 12 }
    activeStyle: northern-long-leg
    standingDefence: ask
  items:
    - { from: skills/fist, system: { d100: { chance: 60 } } }
    - { from: skills/head-butt }
    - { from: skills/kick, system: { d100: { chance: 70 } } }
    - { from: skills/grapple, system: { d100: { chance: 55 } } }
    - { from: skills/dodge, system: { d100: { chance: 60 } } }
    - { from: skills/martial-arts, system: { d100: { chance: 63 } } }
    - { from: skills/first-aid }
    - { from: skills/jump, system: { d100: { chance: 60 } } }
    - { from: d100-styles/northern-long-leg }
    - { from: maneuvers/circle-kick }
    - { from: maneuvers/backward-kick }
    - { from: maneuvers/flying-kick }

- key: bruno
  name: Bruno
  type: d100
  icon: muscle-up
  prototypeToken: { actorLink: true }
  system:
    description: >-
      <p>A big brawler with a club and no training. He can take a beating, and one good swing may end the fight.</p>
    characteristics: { str: 15, con: 16, siz: 17, int: 9, pow: 10, dex: 10, app: 9, edu: 8 }
    standingDefence: ask
  items:
    - { from: skills/fist, system: { d100: { chance: 65 } } }
    - { from: skills/head-butt, system: { d100: { chance: 35 } } }
    - { from: skills/kick }
    - { from: skills/grapple, system: { d100: { chance: 45 } } }
    - { from: skills/dodge, system: { d100: { chance: 40 } } }
    - { from: skills/martial-arts }
    - { from: skills/first-aid }
    - { from: d100-gear/club, system: { d100: { chance: 55 } } }

- key: sumo-wrestler
  name: Sumo Wrestler
  type: d100
  icon: strong-man
  prototypeToken: { actorLink: true }
  system:
    description: >-
      <p>A champion in the ring. His Martial Arts serves his holds and throws; his slaps are only heavy.</p>
    characteristics: { str: 17, con: 16, siz: 18, int: 11, pow: 12, dex: 11, app: 10, edu: 10 }
    activeStyle: sumo
    standingDefence: ask
  items:
    - { from: skills/fist, system: { d100: { chance: 60 } } }
    - { from: skills/head-butt, system: { d100: { chance: 40 } } }
    - { from: skills/kick }
    - { from: skills/grapple, system: { d100: { chance: 85 } } }
    - { from: skills/dodge }
    - { from: skills/martial-arts, system: { d100: { chance: 80 } } }
    - { from: skills/first-aid }
    - { from: skills/etiquette, system: { d100: { chance: 50 } } }
    - { from: d100-styles/sumo }
    - { from: maneuvers/immovability }
    - { from: maneuvers/hurl }
    - { from: maneuvers/great-throw }

- key: capture-stick-inspector
  name: Capture Stick Inspector
  type: d100
  icon: custodian-helmet
  prototypeToken: { actorLink: true }
  system:
    description: >-
      <p>Brings suspects in alive. He takes a hold with the stick, whose damage helps him immobilize a stronger
      foe.</p>
    characteristics: { str: 12, con: 12, siz: 13, int: 15, pow: 13, dex: 14, app: 11, edu: 15 }
    activeStyle: eight-diagrams-fist
    standingDefence: ask
  items:
    - { from: skills/fist, system: { d100: { chance: 60 } } }
    - { from: skills/head-butt }
    - { from: skills/kick }
    - { from: skills/grapple, system: { d100: { chance: 50 } } }
    - { from: skills/dodge, system: { d100: { chance: 50 } } }
    - { from: skills/martial-arts, system: { d100: { chance: 45 } } }
    - { from: skills/first-aid }
    - { from: skills/law, system: { d100: { chance: 60 } } }
    - { from: skills/spot, system: { d100: { chance: 65 } } }
    - { from: skills/insight, system: { d100: { chance: 55 } } }
    - { from: d100-gear/capture-stick, system: { d100: { chance: 65 } } }
    - { from: d100-gear/padded-jacket }
    - { from: d100-styles/eight-diagrams-fist }
    - { from: maneuvers/all-around-sight }
    - { from: maneuvers/sticking-touch }

- key: golden-lotus-swordsman
  name: Golden Lotus Swordsman
  type: d100
  icon: swordman
  prototypeToken: { actorLink: true }
  system:
    description: >-
      <p>A wandering duellist who would rather disarm than kill. Try him with the “Martial weapon damage” setting
      on.</p>
    characteristics: { str: 13, con: 12, siz: 12, int: 13, pow: 14, dex: 16, app: 14, edu: 13 }
    activeStyle: golden-lotus
    standingDefence: ask
  items:
    - { from: skills/fist }
    - { from: skills/head-butt }
    - { from: skills/kick, system: { d100: { chance: 45 } } }
    - { from: skills/grapple }
    - { from: skills/dodge, system: { d100: { chance: 65 } } }
    - { from: skills/martial-arts, system: { d100: { chance: 70 } } }
    - { from: skills/first-aid }
    - { from: skills/calligraphy, system: { d100: { chance: 55 } } }
    - { from: d100-gear/ching-longsword, system: { d100: { chance: 80 } } }
    - { from: d100-styles/golden-lotus }
    - { from: maneuvers/feint }
    - { from: maneuvers/weapon-catch }
    - { from: maneuvers/leap }

- key: judo-student
  name: Judo Student
  type: d100
  icon: kimono
  prototypeToken: { actorLink: true }
  system:
    description: >-
      <p>Two years on the mat. She can throw and pin, and her martial parry and dodge are still to come.</p>
    characteristics: { str: 12, con: 12, siz: 11, int: 12, pow: 11, dex: 13, app: 12, edu: 12 }
    activeStyle: judo
    standingDefence: ask
  items:
    - { from: skills/fist }
    - { from: skills/head-butt }
    - { from: skills/kick }
    - { from: skills/grapple, system: { d100: { chance: 55 } } }
    - { from: skills/dodge, system: { d100: { chance: 35 } } }
    - { from: skills/martial-arts, system: { d100: { chance: 28 } } }
    - { from: skills/first-aid }
    - { from: d100-styles/judo }
    - { from: maneuvers/fall }
    - { from: maneuvers/instant-stand }

- key: sai-instructor
  name: Sai Instructor
  type: d100
  icon: sai
  prototypeToken: { actorLink: true }
  system:
    description: <p>Parries where others would dodge, and twists weapons away with the sai.</p>
    characteristics: { str: 14, con: 14, siz: 12, int: 12, pow: 13, dex: 14, app: 10, edu: 11 }
    activeStyle: okinawan-karate
    standingDefence: ask
  items:
    - { from: skills/fist, system: { d100: { chance: 75 } } }
    - { from: skills/head-butt }
    - { from: skills/kick, system: { d100: { chance: 55 } } }
    - { from: skills/grapple }
    - { from: skills/dodge }
    - { from: skills/martial-arts, system: { d100: { chance: 58 } } }
    - { from: skills/first-aid }
    - { from: d100-gear/sai, system: { d100: { chance: 70 } } }
    - { from: d100-gear/bracers }
    - { from: d100-styles/okinawan-karate }
    - { from: maneuvers/iron-fist }
    - { from: maneuvers/crushing-blow }
    - { from: maneuvers/weapon-catch }

- key: temple-master
  name: Temple Master
  type: d100
  icon: monk-face
  prototypeToken: { actorLink: true }
  system:
    description: >-
      <p>Old, slight and a match for a room full of thugs. Nearly every roll that she makes is martial.</p>
    characteristics: { str: 13, con: 15, siz: 10, int: 16, pow: 18, dex: 18, app: 12, edu: 17 }
    activeStyle: cloud-temple
    standingDefence: ask
  items:
    - { from: skills/fist, system: { d100: { chance: 95 } } }
    - { from: skills/head-butt, system: { d100: { chance: 50 } } }
    - { from: skills/kick, system: { d100: { chance: 85 } } }
    - { from: skills/grapple, system: { d100: { chance: 85 } } }
    - { from: skills/dodge, system: { d100: { chance: 90 } } }
    - { from: skills/martial-arts, system: { d100: { chance: 95 } } }
    - { from: skills/first-aid, system: { d100: { chance: 75 } } }
    - { from: skills/herb-lore, system: { d100: { chance: 70 } } }
    - { from: skills/insight, system: { d100: { chance: 80 } } }
    - { from: d100-gear/quarterstaff, system: { d100: { chance: 85 } } }
    - { from: d100-styles/cloud-temple }
    - { from: maneuvers/meditation }
    - { from: maneuvers/mental-resistance }
    - { from: maneuvers/missile-deflection }
    - { from: maneuvers/stunning-touch }
    - { from: maneuvers/steel-cloth }
    - { from: maneuvers/speed }
    - { from: maneuvers/paralyzing-touch }
    - { from: maneuvers/one-finger }
    - { from: maneuvers/distance-death }
    - { from: maneuvers/slow-resistance }
    - { from: maneuvers/levitation }
