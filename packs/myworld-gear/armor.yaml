- key: leather-armor
  name: Leather Armor
  type: armor
  icon: leather-vest
  folder: Armor
  system:
    description: <p>Boiled hide, for AC 8. It is no help against a touch, and does not protect a weapon.</p>
    myworld: { kind: armor, points: 2 }

- key: studded-leather
  name: Studded Leather
  type: armor
  icon: leather-armor
  folder: Armor
  system:
    description: <p>Leather set with rivets, for AC 7. It is no help against a touch, and does not protect a weapon.</p>
    myworld: { kind: armor, points: 3 }

- key: scale-mail
  name: Scale Mail
  type: armor
  icon: scale-mail
  folder: Armor
  system:
    description: <p>Overlapping plates on a coat, for AC 6. It is no help against a touch, and does not protect a weapon.</p>
    myworld: { kind: armor, points: 4 }

- key: chain-mail
  name: Chain Mail
  type: armor
  icon: chain-mail
  folder: Armor
  system:
    description: <p>Linked rings over padding, for AC 5. It is no help against a touch, and does not protect a weapon.</p>
    myworld: { kind: armor, points: 5 }

- key: banded-mail
  name: Banded Mail
  type: armor
  icon: lamellar
  folder: Armor
  system:
    description: <p>Strips of metal laced together, for AC 4. It is no help against a touch, and does not protect a weapon.</p>
    myworld: { kind: armor, points: 6 }

- key: plate-mail
  name: Plate Mail
  type: armor
  icon: breastplate
  folder: Armor
  system:
    description: <p>Plates worn over mail, for AC 3. It is no help against a touch, and does not protect a weapon.</p>
    myworld: { kind: armor, points: 7 }

- key: full-plate
  name: Full Plate
  type: armor
  icon: chest-armor
  folder: Armor
  system:
    description: <p>A fitted suit of steel, for AC 1. It is no help against a touch, and does not protect a weapon.</p>
    myworld: { kind: armor, points: 9 }

- key: shield
  name: Shield
  type: armor
  icon: round-shield
  folder: Armor
  system:
    description: <p>Improves AC by 1, even against a touch. It does not protect a weapon, or a fighter who is down.</p>
    myworld: { kind: shield, points: 1 }

- key: ring-of-protection
  name: Ring of Protection
  type: armor
  icon: ring
  folder: Armor
  system:
    description: <p>Worn magic improves AC even against a touch, but does not protect a weapon. It does not stop Ironskin.</p>
    myworld: { kind: wornMagic, points: 0, plus: 1 }

- key: warding-bracers
  name: Warding Bracers
  type: armor
  icon: bracers
  folder: Armor
  system:
    description: <p>Worn magic that improves AC by 4, even against a touch. They do not protect a weapon, or stop Ironskin.</p>
    myworld: { kind: wornMagic, points: 4 }
