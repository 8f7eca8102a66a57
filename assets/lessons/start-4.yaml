name: Otto
states:
  Walk: follow_route
  Chase: {do: pursue, alert: true}
  Fight: {do: club, alert: true}
  Flinch: {do: flinch, alert: true}
  Flee: {do: flee, alert: true}
rules:
  - {from: Walk, when: sees_enemy, to: Chase}
  - {from: Chase, when: enemy_lost, to: Walk}
  - {from: Chase, when: in_reach, to: Fight}
  - {from: Fight, when: not in_reach, to: Chase}
  - {from: Fight, when: enemy_dead, to: Walk}
  - {from: Fight, when: hurt, to: Flinch}
  - {from: Fight, when: [hurt, health <= 1], to: Flee}
  - {from: Flinch, after: 0.3s, to: Fight}
