- key: street-thug
  name: Street Thug
  type: d100
  icon: bandit
  prototypeToken: { actorLink: false }
  system:
    description: <p>Brave in a crowd, and untrained. He dodges without being asked, which costs him his attack.</p>
    characteristics: { str: 11, con: 10, siz: 12, int: 9, pow: 9, dex: 10, app: 9, edu: 7 }
    standingDefence: dodge
  items:
    - { from: skills/fist }
    - { from: skills/head-butt }
    - { from: skills/kick }
    - { from: skills/grapple, system: { d100: { chance: 30 } } }
    - { from: skills/dodge, system: { d100: { chance: 25 } } }
    - { from: skills/martial-arts }
    - { from: skills/first-aid }
    - { from: skills/sneak, system: { d100: { chance: 30 } } }
    - { from: d100-gear/knife, system: { d100: { chance: 35 } } }

- key: gate-guard
  name: Gate Guard
  type: d100
  icon: guards
  prototypeToken: { actorLink: false }
  system:
    description: >-
      <p>Armored on the trunk and head. The halberd is deadly unless it is parried, and useless once an arm is
      held.</p>
    characteristics: { str: 13, con: 12, siz: 13, int: 10, pow: 10, dex: 11, app: 10, edu: 8 }
    standingDefence: parry
  items:
    - { from: skills/fist }
    - { from: skills/head-butt }
    - { from: skills/kick }
    - { from: skills/grapple, system: { d100: { chance: 35 } } }
    - { from: skills/dodge }
    - { from: skills/martial-arts }
    - { from: skills/first-aid }
    - { from: skills/spot, system: { d100: { chance: 45 } } }
    - { from: d100-gear/halberd, system: { d100: { chance: 50 } } }
    - { from: d100-gear/lamellar-cuirass }
    - { from: d100-gear/helmet }

- key: bandit-archer
  name: Bandit Archer
  type: d100
  icon: archer
  prototypeToken: { actorLink: false }
  system:
    description: <p>Shoots from cover. Only a dodge or a shield will stop an arrow.</p>
    characteristics: { str: 11, con: 11, siz: 10, int: 11, pow: 10, dex: 14, app: 10, edu: 7 }
    standingDefence: best
  items:
    - { from: skills/fist }
    - { from: skills/head-butt }
    - { from: skills/kick }
    - { from: skills/grapple }
    - { from: skills/dodge, system: { d100: { chance: 35 } } }
    - { from: skills/martial-arts }
    - { from: skills/first-aid }
    - { from: skills/hide, system: { d100: { chance: 50 } } }
    - { from: skills/track, system: { d100: { chance: 40 } } }
    - { from: d100-gear/bow, system: { d100: { chance: 50 } } }
    - { from: d100-gear/leather-vest }

- key: brown-bear
  name: Brown Bear
  type: d100
  icon: bear-head
  prototypeToken: { actorLink: false }
  system:
    description: >-
      <p>A large beast with one pool of hit points and a thick hide. It attacks twice a round and does not defend
      itself.</p>
    characteristics: { str: 24, con: 15, siz: 24, int: 5, pow: 10, dex: 10, app: 10, edu: 0 }
    standingDefence: none
    hasLocations: false
    humanoid: false
    hide: 3
    attacks: 2
  items:
    - key: claw
      name: Claw
      type: skill
      icon: claw-slashes
      system:
        description: <p>A swipe of a forepaw.</p>
        d100: { base: 50, damage: 1d6 }
    - key: bite
      name: Bite
      type: skill
      icon: fangs
      system:
        description: <p>Jaws that can crack a bone.</p>
        d100: { base: 30, damage: 1d8 }
    - { from: skills/grapple, system: { d100: { chance: 40 } } }
    - { from: skills/dodge }
    - { from: skills/listen, system: { d100: { chance: 60 } } }
