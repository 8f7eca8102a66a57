name: Otto
states:
  Walk: follow_route
  Turn: face_waypoint
rules:
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Turn, when: facing_waypoint, to: Walk}
