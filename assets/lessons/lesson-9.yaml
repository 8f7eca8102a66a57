kind: trial
name: Signals
text: >
  Otto, Bruno and Carl all follow this brain, but each knows only what he has seen himself. An arrow can send a signal, which they all hear.
  It also tells them where the thief was. When one guard gets to the bell, make all three chase the thief.
hint:
  - A signal has two halves. One arrow sends it, and other arrows wait for it.
  - Select the arrow from Ring to Chase, and press “+ send a signal”. In which states can the other guards be at that moment?
  - "Ring to Chase, when he has arrived: send alarm. Then two new arrows, Watch to Chase and Ring to Chase: the signal alarm comes."
level: square.tmx
start: start-9.yaml
par: {states: 4, rules: 8}
allow:
  senses: [sees_enemy, enemy_lost, in_reach, enemy_dead, arrived, in_area, signal]
  actions: [follow_route, pursue, club, run_to]
  features: [nesting, signals]
cases:
  - name: Otto sees a thief
    inputs: [walk 7 11]
    expect:
      - who: Bruno
        in_order: [does pursue, reaches street]
        within: 8s
        advice: Bruno knows nothing. The guard at the bell must send a signal, and Bruno needs an arrow that waits for it.
      - who: Bruno
        never: does pursue
        within: 1.5s
        advice: Nobody has rung the bell yet. Send the signal when the guard “has arrived” there.
      - outcome: lost
        within: 12s
        advice: They must still fight the thief when they find him.
  - name: Both see him
    inputs: [walk 8 11, 0.1s wait, walk 12 11]
    expect:
      - who: Carl
        in_order: [does run_to, does pursue]
        within: 2.8s
        advice: When Otto rings, Carl should turn back and chase. Which state is Carl in when the signal comes?
      - who: Otto
        in_order: [reaches bell, does pursue]
        within: 4s
        advice: The first guard who sees the thief must run to the bell, and then chase him too.
