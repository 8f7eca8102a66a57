kind: level
name: Crossfire
states:
  West:
    goal: Start a feud that leaves only three
    do: {show: "Keep walking, and put one gunner in the way of another. Whoever is hit turns on the one who shot."}
  East: {goal: "Once more: leave only five", do: {open: inner}}
  Leave: {goal: Leave by the gate, do: {open: gate}}
rules:
  - {id: west_done, from: West, when: soldiers_in west <= 3, to: East}
  - {id: east_done, from: East, when: soldiers_in east <= 5, to: Leave}
