- key: body-slam
  name: Body Slam
  type: maneuver
  icon: shield-bash
  folder: Strike
  system:
    description: >-
      <p>You drive your whole weight into the foe, for a damaging hit.</p>
    multiverser:
      bias: B7@3
      rollClass: standard
      method: strike
      success:
        - { kind: damage, times: 2 }

- key: head-slam
  name: Head Slam
  type: maneuver
  icon: knockout
  folder: Strike
  system:
    description: >-
      <p>You strike with your forehead, for a damaging hit.</p>
    multiverser:
      bias: B7@3
      rollClass: standard
      method: strike
      success:
        - { kind: damage, times: 2 }

- key: solid-punch
  name: Solid Punch
  type: maneuver
  icon: punch
  folder: Strike
  system:
    description: >-
      <p>You set your feet and throw a damaging punch, at −5.</p>
    multiverser:
      bias: B7@3
      rollClass: standard
      method: strike
      modifier: -5
      success:
        - { kind: damage, times: 2 }

- key: focused-punch
  name: Focused Punch
  type: maneuver
  icon: brick-pile
  folder: Strike
  system:
    description: >-
      <p>A showpiece for boards and bricks, never used on a foe. The referee says whether the object breaks.</p>
    multiverser:
      rollClass: standard
      method: strike
      aims: [object]
      success:
        - { kind: break, when: thing }

- key: power-punch
  name: Power Punch
  type: maneuver
  icon: punch-blast
  folder: Strike
  system:
    description: >-
      <p>The minute’s one blow. It is dangerous to a person, and may break a weapon, armor or an object that is not metal. If you miss such a thing, you take annoying damage and lose the use of the hand for a day.</p>
    multiverser:
      bias: B7@3
      rollClass: standard
      method: strike
      needs: [sole]
      aims: [person, weapon, armor, object]
      success:
        - { kind: damage, times: 3, when: person }
        - { kind: break, when: thing }
      failure:
        - { kind: damage, times: 1, on: user, when: thing }
        - { kind: condition, on: user, when: thing, status: crippled, lasts: day }

- key: crushing-grasp
  name: Crushing Grasp
  type: maneuver
  icon: bird-claw
  folder: Strike
  system:
    description: >-
      <p>A grip that takes the whole minute. It is dangerous to a person, and may crush a weapon, armor or an object, even of metal.</p>
    multiverser:
      bias: B7@3
      rollClass: standard
      method: strike
      needs: [sole]
      aims: [person, weapon, armor, object]
      success:
        - { kind: damage, times: 3, when: person }
        - { kind: break, when: thing, breaksMetal: true }
