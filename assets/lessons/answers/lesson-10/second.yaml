# A flat machine, which tosses a coin at each corner.
name: Otto
vars: {noises: 0}
states:
  Walk: follow_route
  Wait: stand
  Rest: rest
  Ring: {do: {run_to: bell}}
  Chase: {do: pursue, alert: true}
  Fight: {do: club, alert: true}
  Flee: {do: flee, alert: true}
rules:
  - {from: [Walk, Wait, Rest], when: sees_enemy, send: help, to: Chase}
  - {from: [Walk, Wait, Rest], when: signal help, to: Chase}
  - {from: [Walk, Wait, Rest], when: hears_noise, add: {noises: 1}}
  - {from: [Walk, Wait, Rest], when: noises >= 3, set: {noises: 0}, to: Ring}
  - {from: Ring, when: arrived, to: Walk}
  - {from: Walk, when: tired, to: Rest}
  - {from: Rest, when: rested, to: Walk}
  - {from: Walk, when: at_waypoint, to: {Walk: 50, Wait: 50}}
  - {from: Wait, after: 2s, to: Walk}
  - {from: Chase, when: enemy_lost, to: Walk}
  - {from: Chase, when: enemy_dead, to: Walk}
  - {from: Chase, when: in_reach, to: Fight}
  - {from: Fight, when: health <= 1, to: Flee}
  - {from: Fight, when: not in_reach, to: Chase}
