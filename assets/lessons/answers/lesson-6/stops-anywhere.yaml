# He stops in the middle of his walk.
name: Otto
states:
  Walk: follow_route
  Turn: face_waypoint
  Chase: pursue
  Fight: club
  Wait: stand
rules:
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Turn, when: facing_waypoint, to: Walk}
  - {from: Walk, when: sees_enemy, to: Chase}
  - {from: Turn, when: sees_enemy, to: Chase}
  - {from: Chase, when: enemy_lost, to: Turn}
  - {from: Chase, when: in_reach, to: Fight}
  - {from: Fight, when: enemy_dead, to: Turn}
  - {from: Fight, when: not in_reach, to: Chase}
  - {from: Walk, after: 1s..5s, to: Wait}
  - {from: Wait, after: 2s, to: Walk}
  - {from: Wait, when: sees_enemy, to: Chase}
