kind: trial
name: Dice
text: >
  Otto and Berta both have your brain. This thief has learnt their rounds, and learns every change that you make.
  But nobody can learn dice: add some chance, and catch him on some nights. The map “Deterministic” shows the same night without dice.
hint:
  - A fixed wait does not help, because the thief learns that too. The guards themselves must not know what they will do next.
  - Let them stay at a corner for a random time. Or give an arrow two ends, so that they sometimes walk on and sometimes wait.
  - Select the arrow from Turn to Walk. Press “+ after” and then “+ up to”, and make the time 0 to 4 seconds.
# No guard can see the left, bottom or right edge of the hall from his route. So a way round is always open.
level: vault.tmx
builds_on: lesson-3
start: start-6.yaml
compare: true
par: {states: 4, rules: 8}
allow:
  senses: [at_waypoint, facing_waypoint, sees_enemy, enemy_lost, in_reach, enemy_dead]
  actions: [follow_route, face_waypoint, pursue, club, stand]
  features: [after, dice]
cases:
  - name: The thief who knows the rounds
    inputs: [go 21 5]
    seeds: 40
    expect:
      outcome: lost
      within: 25s
      share: 10%
      advice: >
        Only dice can surprise him, such as a wait of random length. If you have one, make its shortest and longest
        times differ more. The guards must still notice a thief while they wait.
  - name: A careless thief
    inputs: [run 3 6, walk 6 6]
    expect:
      outcome: lost
      within: 25s
      advice: They must still walk their rounds, chase a thief whom they see, and swing when he is in reach.
