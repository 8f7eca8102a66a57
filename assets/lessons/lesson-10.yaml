kind: trial
name: The examination
text: >
  Every thief is back, and one brain must deal with them all. You may use every word in the game. Fix the red cases one by one.
  One thing is new: a single blow knocks a guard down, unless his state is “alert”. Select a state to switch that on.
hint:
  - Each thief needs the idea of one lesson. Take them one at a time.
  - Put the calm states in a box first. Then seeing, counting and signals each need only one rule.
  - >
    Run away at 1 health. Rest when tired. Wait at corners for 0 to 4 seconds. Run to the bell at the third noise.
    Send a signal on seeing a thief, and chase when it comes. Make the fighting states alert.
start: start-6.yaml
par: {states: 8, rules: 14}
cases:
  - name: The thief who jumps back
    level: round.tmx
    inputs: [0.4s wait, walk 11 2, until Otto club, run 14 2]
    expect: {outcome: lost, within: 8s, advice: "Chase him, and fight when he is near enough, as in lesson 3."}
  - name: The thief who hides
    level: chores.tmx
    inputs: [walk 9 6, 0.3s wait, walk 9 5, walk 9 6, walk 13 7]
    expect:
      in_order: [does pursue, does follow_route]
      within: 20s
      advice: Chase him, and go back to the route when he is lost, as in lesson 2.
  - name: The thief who hits back
    level: round.tmx
    inputs: [0.4s wait, walk 11 2, until Otto club, 0.1s wait, 1 strike, 0.6s wait, 1 strike]
    expect:
      in_order: [does club, does flee]
      within: 5s
      advice: With 1 health left he should run away, as in lesson 4. Select each fighting state and switch on “alert”, or the first blow knocks him down.
  - name: The quiet thief
    level: quay.tmx
    inputs: [until Hugo rest, walk 12 5, walk 12 4, walk 11 3]
    expect:
      does: rest
      outcome: lost
      within: 14s
      advice: He should rest when he is tired, and still notice a thief, as in lesson 5.
  - name: The thief who knows the rounds
    level: vault.tmx
    inputs: [go 21 5]
    seeds: 40
    expect: {outcome: lost, within: 25s, share: 20%, advice: "Only dice can surprise him. Wait at the corners for a random time, as in lesson 6."}
  - name: The thief with pebbles
    level: pond.tmx
    inputs: [1 up throw, 2s wait, 1 throw, 2s wait, 1 throw]
    expect:
      - reaches: bell
        within: 12s
        advice: Count the noises in every calm state, and run to the bell at the third, as in lesson 7.
      - never: reaches bell
        within: 4.4s
        advice: He rings too soon. Two noises are only rats.
  - name: The thief in the square
    level: square.tmx
    inputs: [walk 7 11]
    expect:
      who: Bruno
      reaches: street
      within: 10s
      advice: Bruno cannot see the thief. Call him with a signal, as in lesson 9.
