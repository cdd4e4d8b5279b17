- key: padded-jacket
  name: Padded Jacket
  type: armor
  icon: kimono
  folder: Armor
  system:
    description: <p>Quilted cotton over the trunk and arms. It can be worn under other armor.</p>
    d100: { armorPoints: 1, covers: [abdomen, chest, rightArm, leftArm] }

- key: leather-vest
  name: Leather Vest
  type: armor
  icon: leather-vest
  folder: Armor
  system:
    description: <p>Thick hide over the chest and abdomen.</p>
    d100: { armorPoints: 2, covers: [abdomen, chest] }

- key: lamellar-cuirass
  name: Lamellar Cuirass
  type: armor
  icon: lamellar
  folder: Armor
  system:
    description: <p>Small iron plates, laced together over the chest and abdomen.</p>
    d100: { armorPoints: 5, covers: [abdomen, chest] }

- key: mail-shirt
  name: Mail Shirt
  type: armor
  icon: chain-mail
  folder: Armor
  system:
    description: <p>Iron rings over the trunk and arms.</p>
    d100: { armorPoints: 5, covers: [abdomen, chest, rightArm, leftArm] }

- key: bracers
  name: Bracers
  type: armor
  icon: bracers
  folder: Armor
  system:
    description: <p>Stiff leather on both forearms. It adds to a barehanded parry with an arm.</p>
    d100: { armorPoints: 2, covers: [rightArm, leftArm] }

- key: greaves
  name: Greaves
  type: armor
  icon: greaves
  folder: Armor
  system:
    description: <p>Splinted guards on both shins. They add to a parry with a leg.</p>
    d100: { armorPoints: 3, covers: [rightLeg, leftLeg] }

- key: helmet
  name: Helmet
  type: armor
  icon: light-helm
  folder: Armor
  system:
    description: <p>An iron cap with a neck guard.</p>
    d100: { armorPoints: 4, covers: [head] }
