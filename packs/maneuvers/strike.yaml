- key: iron-fist
  name: Iron Fist
  type: maneuver
  icon: mailed-fist
  folder: Strike
  system:
    description: <p>A hardened hand does 1d10 (2d4 in d100). It can be used once a round, or on every attack in a hand style.</p>
    myworld: &ironFist
      rollClass: standard
      method: strike
      needs: [oncePerRound]
      success: [{ kind: damage, source: dice, dice: 1d10 }]
    d100:
      <<: *ironFist
      success: [{ kind: damage, source: dice, dice: 2d4 }]

- key: crushing-blow
  name: Crushing Blow
  type: maneuver
  icon: punch-blast
  folder: Strike
  system:
    description: <p>The round’s one blow. A person takes your martial damage plus your level; a weapon or an object may break, unless it is metal. If you miss a weapon or an object, you take your own damage and lose the use of the hand for a day.</p>
    myworld: &crushingBlow
      rollClass: standard
      method: strike
      needs: [sole]
      aims: [person, armor, weapon, object]
      success:
        - { kind: damage, when: person, perLevel: 1 }
        - { kind: break, when: thing }
      failure:
        - { kind: damage, on: user, when: thing }
        - { kind: condition, on: user, when: thing, status: crippled, lasts: day }
    d100:
      <<: *crushingBlow
      success:
        - { kind: damage, when: person, source: dice, dice: 2d3, perLevel: 1 }
        - { kind: break, when: thing, dice: 2d3, perLevel: 1 }

- key: eagle-claw
  name: Eagle Claw
  type: maneuver
  icon: bird-claw
  folder: Strike
  system:
    description: <p>A grip that takes the whole round. It does 3d10 to a person (3d6 in d100), and may crush a weapon or an object, even one of metal.</p>
    myworld: &eagleClaw
      rollClass: standard
      method: strike
      needs: [sole]
      aims: [person, armor, weapon, object]
      success:
        - { kind: damage, when: person, source: dice, dice: 3d10 }
        - { kind: break, when: thing, breaksMetal: true }
    d100:
      <<: *eagleClaw
      success:
        - { kind: damage, when: person, source: dice, dice: 3d6 }
        - { kind: break, when: thing, breaksMetal: true, dice: 3d6 }
