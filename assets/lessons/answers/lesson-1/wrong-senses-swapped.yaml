# Fails: He stops to turn
name: Otto
states:
  Walk: follow_route
  Turn: face_waypoint
rules:
  - {from: Walk, when: facing_waypoint, to: Turn}
  - {from: Turn, when: at_waypoint, to: Walk}
