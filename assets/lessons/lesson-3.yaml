kind: trial
name: Fight
text: >
  Otto catches up with a thief, and then only looks at him. Give him a state that “swings his club”,
  for when he is so near that he “can hit the enemy”. With four states and eight arrows, you have built the game's classic soldier.
hint:
  - Add a state Fight. It needs one arrow in and two out, because a fight can end in two ways.
  - If the thief falls, Otto should go back to his route. If the thief steps away, Otto should chase him again.
  - "Draw them in this order. Chase to Fight: he can hit the enemy. Fight to Turn: the enemy is gone. Fight to Chase: he cannot hit the enemy."
level: round.tmx
builds_on: lesson-2
start: start-3.yaml
par: {states: 4, rules: 8}
allow:
  senses: [at_waypoint, facing_waypoint, sees_enemy, enemy_lost, in_reach, enemy_dead]
  actions: [follow_route, face_waypoint, pursue, club]
  features: []
cases:
  - name: A thief who will not run
    inputs: &bold [0.4s wait, walk 11 2]
    expect:
      - outcome: lost
        within: 6s
        advice: He needs a state that “swings his club”, and an arrow that takes him there from the chase.
      - never: does club
        within: 1.6s
        advice: The thief is still too far away to hit. Otto should chase first, and swing when he “can hit the enemy”.
  - name: Back to work
    inputs: *bold
    expect:
      - in_order: [does club, does follow_route, reaches second corner]
        within: 10s
        advice: >
          When “the enemy is gone”, an arrow must lead back to his route. If he has one but takes another,
          select the right one and press Earlier.
  - name: The thief jumps back
    inputs: [0.4s wait, walk 11 2, until Otto club, run 14 2]
    expect:
      - in_order: [does club, does pursue, does club]
        within: 6s
        advice: When the thief steps away, Otto should chase again. Which condition tells him that? Each one also has an opposite, with “not”.
      - outcome: lost
        within: 8s
        advice: He should stay in the fight for as long as he “can hit the enemy”.
