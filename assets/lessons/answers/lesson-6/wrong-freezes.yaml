# Fails: They keep walking
name: Otto
states:
  Walk: follow_route
  Turn: face_waypoint
  Chase: pursue
  Fight: club
rules:
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Turn, when: facing_waypoint, chance: 50%, to: Walk}
  - {from: Walk, when: sees_enemy, to: Chase}
  - {from: Turn, when: sees_enemy, to: Chase}
  - {from: Chase, when: enemy_lost, to: Turn}
  - {from: Chase, when: in_reach, to: Fight}
  - {from: Fight, when: enemy_dead, to: Turn}
  - {from: Fight, when: not in_reach, to: Chase}
