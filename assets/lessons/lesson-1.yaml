kind: trial
name: Walk and Turn
text: >
  Otto's brain has two states, and he is always in one of them. An arrow moves him to another. A waypoint is a corner of his route.
  Drag from the edge of Walk to Turn, and choose “he is at his waypoint”. Then draw an arrow back.
hint:
  - He should walk to a corner, stop, turn, and walk on.
  - Drag from the edge of Turn to Walk. When has he turned enough?
  - "Walk to Turn: he is at his waypoint. Turn to Walk: he faces his waypoint."
level: round.tmx
start: start-1.yaml
par: {states: 2, rules: 2}
allow:
  senses: [at_waypoint, facing_waypoint]
  actions: [follow_route, face_waypoint]
  features: []
cases:
  - name: He stops to turn
    expect:
      - in_order: [reaches first corner, does face_waypoint]
        within: 5s
        advice: He needs an arrow from Walk to Turn, for when he “is at his waypoint”.
      - never: does face_waypoint
        from: 0.5s
        within: 2.5s
        advice: He turns too soon. The arrow from Walk must wait until he “is at his waypoint”.
  - name: He walks on
    expect:
      - in_order: [reaches first corner, does face_waypoint, reaches second corner, does face_waypoint]
        within: 8s
        advice: He needs an arrow from Turn back to Walk, for when he “faces his waypoint”.
      - does: face_waypoint
        from: 3.4s
        within: 4s
        advice: He leaves Turn before he has turned. That arrow must wait until he “faces his waypoint”.
