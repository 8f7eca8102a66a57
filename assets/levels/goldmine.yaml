kind: level
name: The Gold Mine
states:
  Steal:
    goal: Take the three purses and hurt nobody
    do: {show: "His gold and his hunger tell you where he goes next. The cook moves only when he calls."}
  Leave: {goal: Leave by the gate, do: {open: gate}}
  Blood: {goal: You were to hurt nobody, do: lose}
rules:
  - {id: killed, from: [Steal, Leave], when: kills >= 1, to: Blood}
  - {id: loaded, from: Steal, when: loot >= 3, to: Leave}
