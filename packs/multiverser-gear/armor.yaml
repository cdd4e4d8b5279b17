- key: leather-jacket
  name: Leather Jacket
  type: armor
  icon: leather-vest
  folder: Cover
  system:
    description: >-
      <p>Thick hide that takes the sting out of a blow.</p>
    multiverser: { armorCover: 5 }

- key: ballistic-vest
  name: Ballistic Vest
  type: armor
  icon: kevlar-vest
  folder: Cover
  system:
    description: >-
      <p>Layered fibre over the chest. It is no help against a grab or a throw.</p>
    multiverser: { armorCover: 15 }

- key: plate-harness
  name: Plate Harness
  type: armor
  icon: chest-armor
  folder: Cover
  system:
    description: >-
      <p>Steel from head to foot. It is no help against a grab or a throw.</p>
    multiverser: { armorCover: 30 }

- key: enchanted-mail
  name: Enchanted Mail
  type: armor
  icon: layered-armor
  folder: Cover
  system:
    description: >-
      <p>Rings of steel with a spell on them. A touch roll sets the steel aside, and by default meets the spell.</p>
    multiverser: { armorCover: 20, magicCover: 5 }

- key: buckler
  name: Buckler
  type: armor
  icon: round-shield
  folder: Cover
  system:
    description: >-
      <p>A small shield, which can block a touch as well as a blow.</p>
    multiverser: { shieldCover: 5 }

- key: riot-shield
  name: Riot Shield
  type: armor
  icon: riot-shield
  folder: Cover
  system:
    description: >-
      <p>A tall clear shield, which can block a touch as well as a blow.</p>
    multiverser: { shieldCover: 15 }

- key: psionic-ward
  name: Psionic Ward
  type: armor
  icon: magic-shield
  folder: Cover
  system:
    description: >-
      <p>A crystal that turns hands and blades a little aside.</p>
    multiverser: { magicCover: 10 }

- key: hardsuit
  name: Hardsuit
  type: armor
  icon: space-suit
  folder: Cover
  system:
    description: >-
      <p>A rigid sealed suit whose joints lock under strain, so that pressure does not reach the wearer.</p>
    multiverser: { armorCover: 10, pressureCover: 15 }
