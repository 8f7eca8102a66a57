# Fails: The thief who knows the rounds
name: Otto
vars: {noises: 0}
states:
  Calm:
    states:
      Walk: follow_route
      Turn: face_waypoint
      Rest: rest
      Ring: {do: {run_to: bell}}
  Chase: {do: pursue, alert: true}
  Fight: {do: club, alert: true}
  Flee: {do: flee, alert: true}
rules:
  - {from: Calm, when: hears_noise, add: {noises: 1}}
  - {from: Calm, when: sees_enemy, send: alarm, to: Chase}
  - {from: Calm, when: signal alarm, to: Chase}
  - {from: Calm, when: noises >= 3, set: {noises: 0}, to: Ring}
  - {from: Ring, when: arrived, to: Walk}
  - {from: Walk, when: tired, to: Rest}
  - {from: Rest, when: rested, to: Walk}
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Turn, when: facing_waypoint, after: 2s, to: Walk}
  - {from: Chase, when: enemy_lost, to: Walk}
  - {from: Chase, when: enemy_dead, to: Walk}
  - {from: Chase, when: in_reach, to: Fight}
  - {from: Fight, when: health <= 1, to: Flee}
  - {from: Fight, when: not in_reach, to: Chase}
