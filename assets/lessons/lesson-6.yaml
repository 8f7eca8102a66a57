kind: trial
name: Dice
text: >
  Otto and Berta both follow the brain that you build. This thief learns their rounds, whatever you change. But nobody can learn dice.
  Press the arrow from Turn to Walk, and give it odds or a random wait. The first map shows the same night without dice.
hint:
  - Press an arrow, and its panel opens. The dice are there. “odds” makes the arrow work only sometimes. “+ after” and then “+ up to” make a random wait.
  - A fixed wait does not help, because the thief learns that too. The guards themselves must not know what they will do next.
  - Press the arrow from Turn to Walk. Press “+ after” and then “+ up to”, and make the time 0 to 4 seconds.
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
      share: 20%
      advice: >
        Only dice can surprise him. A random wait needs a wide range, such as 0 to 4 seconds. Odds work best near 50%.
        The guards must still notice a thief while they wait.
  - name: A careless thief
    inputs: [run 3 6, walk 6 6]
    expect:
      outcome: lost
      within: 25s
      advice: A guard must still walk his route, chase a thief whom he sees, and swing when he “can hit the enemy”.
  - name: They keep walking
    seeds: 20
    expect:
      who: Otto
      does: follow_route
      from: 45s
      within: 90s
      share: 90%
      advice: He must not stand still for ever. If an arrow has odds, he must “try again” a little later when it misses.
