# Fails: He walks on
name: Otto
states:
  Walk: follow_route
  Turn: face_waypoint
rules:
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Turn, when: not at_waypoint, to: Walk}
