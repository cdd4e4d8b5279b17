- key: weapon-catch
  name: Weapon Catch
  type: maneuver
  icon: sword-clash
  folder: Weapon
  system:
    description: <p>A weapon of your style binds the foe’s, and you are +2 to hit that foe (+10% in d100) until they escape or drop it. If you miss, you are disarmed.</p>
    myworld: &weaponCatch
      rollClass: weapon
      method: weapon
      needs: [styleWeapon, armedFoe]
      success: [{ kind: hold, grip: weapon, modifiers: [{ stat: toHit, value: 2 }] }]
      failure: [{ kind: disarm, on: user }]
      escape: { rollClass: weapon }
    d100:
      <<: *weaponCatch
      success: [{ kind: hold, grip: weapon, modifiers: [{ stat: toHit, value: 10 }] }]

- key: weapon-breaker
  name: Weapon Breaker
  type: maneuver
  icon: shattered-sword
  folder: Weapon
  system:
    description: <p>You strike the foe’s weapon with one of your style’s. It must save against crushing blow or break; in d100 it breaks if your damage beats its armor points.</p>
    myworld: &weaponBreaker
      rollClass: weapon
      method: weapon
      needs: [styleWeapon, armedFoe]
      success: [{ kind: break, breaksMetal: true }]
    d100: *weaponBreaker

- key: steel-cloth
  name: Steel Cloth
  type: maneuver
  icon: rolled-cloth
  folder: Weapon
  system:
    description: <p>You whirl a long cloth until it is rigid, and for this fight can attack with it as a spear, for 1d6.</p>
    myworld: &steelCloth
      rollClass: none
      method: weapon
      needs: [cloth]
      success: [{ kind: modifier, on: user, lasts: fight, modifiers: [{ stat: improvisedWeapon, value: 6 }] }]
    d100: *steelCloth
