# After a shot he always sits down, and gets up if he is not tired.
name: Hugo
states:
  Walk: follow_route
  Shoot: {do: shoot, alert: true}
  Rest: rest
rules:
  - {from: any, when: sees_enemy, to: Shoot}
  - {from: Shoot, when: not sees_enemy, to: Rest}
  - {from: Rest, when: not tired, to: Walk}
  - {from: Walk, when: tired, to: Rest}
