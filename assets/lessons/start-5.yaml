name: Hugo
states:
  Walk: follow_route
  Shoot: {do: shoot, alert: true}
rules:
  - {from: Walk, when: sees_enemy, to: Shoot}
  - {from: Shoot, when: enemy_lost, to: Walk}
  - {from: Shoot, when: enemy_dead, to: Walk}
