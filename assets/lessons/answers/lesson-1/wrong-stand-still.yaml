# Fails: He stops to turn
name: Otto
states:
  Turn: face_waypoint
  Walk: follow_route
