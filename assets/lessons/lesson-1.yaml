kind: trial
name: Walk and Turn
text: >
  A guard's mind is states and arrows. He is always in one state, and does what it says.
  Draw two arrows, so that he walks to each corner and then turns to the next.
hint:
  - He needs one arrow from Walk to Turn, and one back.
  - Leave Walk when he is at his waypoint. Leave Turn when he faces his waypoint.
level: round.tmx
start: start-1.yaml
par: {states: 2, rules: 2}
allow:
  senses: [at_waypoint, facing_waypoint]
  actions: [follow_route, face_waypoint]
  features: []
cases:
  - name: He turns at a corner
    expect: {in_order: [reaches east, does face_waypoint], within: 8s, advice: Draw an arrow from Walk to Turn.}
  - name: He walks the whole round
    expect: {in_order: [reaches east, does face_waypoint, stops face_waypoint, reaches west], within: 25s, advice: He needs a way back from Turn to Walk.}
