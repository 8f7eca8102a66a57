# Fails: A quiet thief
name: Hugo
states:
  Walk: follow_route
  Shoot: {do: shoot, alert: true}
  Rest: rest
rules:
  - {from: Walk, when: sees_enemy, to: Shoot}
  - {from: Shoot, when: enemy_lost, to: Walk}
  - {from: Shoot, when: enemy_dead, to: Walk}
  - {from: any, when: tired, to: Rest}
  - {from: Rest, when: rested, to: Walk}
  - {from: Rest, when: sees_enemy, to: Shoot}
