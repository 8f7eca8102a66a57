# One sense is enough: he turns whenever he looks the wrong way.
name: Otto
states:
  Turn: face_waypoint
  Walk: follow_route
rules:
  - {from: Turn, when: facing_waypoint, to: Walk}
  - {from: Walk, when: not facing_waypoint, to: Turn}
