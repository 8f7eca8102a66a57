kind: level
name: The Village
states:
  Steal:
    goal: Take the three purses
    do: {show: "The yellow ones never fight. They run for a comrade or for the bell. Do not let them ring it."}
  Leave: {goal: Leave by the gate, do: {open: gate}}
  Woken: {goal: The bell has woken the village, do: lose}
rules:
  - {id: bell, from: [Steal, Leave], when: signal alarm, to: Woken}
  - {id: loaded, from: Steal, when: loot >= 3, to: Leave}
