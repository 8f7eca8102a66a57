name: Otto
states:
  Walk: follow_route
  Turn: face_waypoint
