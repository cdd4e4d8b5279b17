- key: improvised-cloth-weapon
  name: Improvised Cloth Weapon
  type: maneuver
  icon: rolled-cloth
  folder: Weapon
  system:
    description: >-
      <p>A sash or a wet towel, kept in motion, is a damaging weapon for the rest of the fight. You attack with it at your style’s base chance.</p>
    multiverser:
      bias: B7@6
      rollClass: none
      method: weapon
      needs: [cloth, oncePerRound]
      success:
        - { kind: modifier, on: user, lasts: fight, modifiers: [{ stat: improvisedWeapon, value: 2 }] }

- key: missile-catch
  name: Missile Catch
  type: maneuver
  icon: arrow-flights
  folder: Weapon
  system:
    description: >-
      <p>When a missile is about to hit you, the card offers this roll to snatch it from the air. It costs no attack. If you fail, the missile comes on.</p>
    multiverser:
      rollClass: weapon
      method: weapon
      needs: [missile]

- key: simple-disarming
  name: Simple Disarming
  type: maneuver
  icon: drop-weapon
  folder: Weapon
  system:
    description: >-
      <p>You knock or twist the weapon out of the foe’s hand. Bare hands will do.</p>
    multiverser:
      bias: B7@5
      rollClass: weapon
      method: weapon
      needs: [armedFoe]
      success:
        - { kind: disarm }

- key: seize-weapon
  name: Seize Weapon
  type: maneuver
  icon: sword-clash
  folder: Weapon
  system:
    description: >-
      <p>A weapon of your style binds the foe’s, and you attack that foe at +10 until they escape or drop it. If you miss, you are disarmed.</p>
    multiverser:
      bias: B7@5
      rollClass: weapon
      method: weapon
      needs: [styleWeapon, armedFoe]
      escape: { rollClass: weapon }
      success:
        - { kind: hold, grip: weapon, modifiers: [{ stat: toHit, value: 10 }] }
      failure:
        - { kind: disarm, on: user }

- key: break-weapon
  name: Break Weapon
  type: maneuver
  icon: shattered-sword
  folder: Weapon
  system:
    description: >-
      <p>You strike the foe’s weapon with one of your style’s. The referee says whether it breaks.</p>
    multiverser:
      bias: B7@5
      rollClass: weapon
      method: weapon
      needs: [styleWeapon, armedFoe]
      success:
        - { kind: break, breaksMetal: true }
