- key: alert-rest
  name: Alert Rest
  type: maneuver
  icon: meditation
  folder: Training
  system:
    description: >-
      <p>You rest without sleeping, and each hour does you the good of two.</p>
    multiverser:
      bias: B10@2
      rollClass: none
      method: training
      needs: [oncePerRound]

- key: panoramic-awareness
  name: Panoramic Awareness
  type: maneuver
  icon: all-seeing-eye
  folder: Training
  system:
    description: >-
      <p>For the rest of the fight, nobody gains anything by attacking you from behind.</p>
    multiverser:
      bias: B7@2
      rollClass: none
      method: training
      needs: [oncePerRound]
      success:
        - { kind: modifier, on: user, lasts: fight, modifiers: [{ stat: rearGuard }] }

- key: control-resistance
  name: Control Resistance
  type: maneuver
  icon: brain
  folder: Training
  system:
    description: >-
      <p>For the rest of the fight, your checks against charms, illusions and powers that hold you are at +10.</p>
    multiverser:
      bias: B7@9
      rollClass: none
      method: training
      needs: [oncePerRound]
      success:
        - { kind: modifier, on: user, lasts: fight, modifiers: [{ stat: mindSave, value: 10 }] }

- key: fighting-blind
  name: Fighting Blind
  type: maneuver
  icon: blindfold
  folder: Training
  system:
    description: >-
      <p>For the rest of the fight, you attack at −5 instead of −20 when you cannot see.</p>
    multiverser:
      bias: B7@2
      rollClass: none
      method: training
      needs: [oncePerRound]
      success:
        - { kind: modifier, on: user, lasts: fight, modifiers: [{ stat: blindFighting, value: 15 }] }

- key: muscle-blocking
  name: Muscle Blocking
  type: maneuver
  icon: muscular-torso
  folder: Training
  system:
    description: >-
      <p>With no armor on, you meet blows with tensed muscle. Attacks on you are at −10 for the rest of the fight.</p>
    multiverser:
      bias: B7@4
      rollClass: none
      method: training
      needs: [noArmor, oncePerRound]
      success:
        - { kind: modifier, on: user, lasts: fight, modifiers: [{ stat: defence, value: 10 }] }

- key: levitate
  name: Levitate
  type: maneuver
  icon: feathered-wing
  folder: Training
  system:
    description: >-
      <p>After ten minutes of concentration you can float 5 ft a minute in any direction, while doing nothing else.</p>
    multiverser:
      bias: P4@8
      rollClass: none
      method: training
      needs: [concentration, oncePerRound]
      success:
        - { kind: modifier, on: user, lasts: fight }
