kind: trial
name: Chase
text: >
  Otto sees thieves, but no arrow tells him what to do then. To do a new thing, he needs a new state.
  Add one that “runs to the spot”, the place where he last saw the enemy.
  Make him chase a thief, and go back to work afterwards.
hint:
  - Press + State, call it Chase, and choose what it does. Then it needs arrows in, and an arrow out.
  - An arrow works only in the state where it starts. A thief can come while Otto walks, or while he turns.
  - "Walk to Chase, and Turn to Chase: he sees the enemy. Chase to Turn: he has lost the enemy."
level: round.tmx
builds_on: lesson-1
start: start-2.yaml
par: {states: 3, rules: 5}
allow:
  senses: [at_waypoint, facing_waypoint, sees_enemy, enemy_lost]
  actions: [follow_route, face_waypoint, pursue]
  features: []
cases:
  - name: A thief at the door
    inputs: [0.8s wait, walk 12 2]
    expect:
      - does: pursue
        within: 2.8s
        advice: He was in Walk when the thief came. He needs a state that “runs to the spot”, and an arrow that takes him there.
      - never: does pursue
        within: 1s
        advice: There is nobody to chase yet. He should walk until he “sees the enemy”.
      - reaches: door
        within: 4.5s
        advice: He starts to chase, but stops at once. He should go on until he “has lost the enemy”.
  - name: A thief comes as he turns
    inputs: [2.65s wait, walk 13 2]
    expect:
      - in_order: [does face_waypoint, does pursue]
        within: 5s
        advice: He was in Turn when the thief came. An arrow that starts at Walk does not help him there.
  - name: The thief runs and hides
    inputs: [0.8s wait, walk 13 2, 0.2s wait, run 14 9]
    expect:
      - in_order: [does pursue, reaches door]
        within: 5s
        advice: He should run all the way to the spot, even when he does not see the thief. He “has lost the enemy” only when he finds nobody there.
      - in_order: [reaches door, does follow_route, reaches first corner]
        within: 9s
        advice: The chase needs an arrow out, back to his route. When should he give up?
