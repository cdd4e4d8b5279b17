- key: circle-kick
  name: Circle Kick
  type: maneuver
  icon: spinning-blades
  folder: Kick
  system:
    description: <p>A full turn puts your weight behind the heel, for double damage (three dice in d100). A miss leaves you off balance and costs your next attack.</p>
    myworld: &circleKick
      rollClass: standard
      method: kick
      success: [{ kind: damage, times: 2 }]
      failure: [{ kind: loseAttacks, on: user, loses: next }]
    d100: *circleKick

- key: flying-kick
  name: Flying Kick
  type: maneuver
  icon: high-kick
  folder: Kick
  system:
    description: <p>After a run of 5 ft you leave the ground and kick for triple damage (four dice in d100). If you miss, you land prone.</p>
    myworld: &flyingKick
      rollClass: standard
      method: kick
      needs: [run]
      success: [{ kind: damage, times: 3 }]
      failure: [{ kind: fall, on: user }]
    d100: *flyingKick

- key: backward-kick
  name: Backward Kick
  type: maneuver
  icon: boot-kick
  folder: Kick
  system:
    description: <p>Kick a foe who stands behind you, without turning round, for your usual martial damage. A miss costs nothing more.</p>
    myworld: &backwardKick
      rollClass: standard
      method: kick
      needs: [foeBehind]
      success: [{ kind: damage }]
    d100: *backwardKick
