kind: trial
name: Tired
text: >
  A guard can also sense things about himself. Hugo the rifleman gets tired when he walks.
  Give him a state in which he “rests” until he “is rested”. But he must still shoot any thief that he sees.
hint:
  - The new state needs one arrow in and two out.
  - A new state has none of the arrows that the others have. What if a thief comes while Hugo rests?
  - "Walk to Rest: he is tired. Rest to Walk: he is rested. Rest to Shoot: he sees the enemy."
level: quay.tmx
start: start-5.yaml
par: {states: 3, rules: 6}
allow:
  senses: [sees_enemy, enemy_lost, enemy_dead, tired, rested]
  actions: [follow_route, shoot, rest]
  features: []
cases:
  - name: Tired feet
    expect:
      - does: rest
        from: 3.5s
        within: 5s
        advice: He needs a state that “rests”, and an arrow that takes him there at the right time.
      - never: does rest
        from: 0.5s
        within: 3.5s
        advice: He rests too soon. He should walk until he “is tired”.
  - name: Back on his feet
    expect:
      - in_order: [does rest, does follow_route]
        from: 3.5s
        within: 7s
        advice: The rest needs an arrow out, back to Walk.
      - never: does follow_route
        from: 4.3s
        within: 5.7s
        advice: He gets up too soon. He should stay until he “is rested”.
  - name: A quiet thief
    inputs: [3.3s wait, walk 12 5, walk 12 4, walk 11 3]
    expect:
      - in_order: [does rest, does shoot]
        from: 3.5s
        within: 5.7s
        advice: He can see a little way while he rests. But does an arrow lead from there to Shoot?
      - outcome: lost
        within: 7s
        advice: He needs time to aim. Do not let him leave Shoot because he is tired.
