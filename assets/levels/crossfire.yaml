kind: level
name: Crossfire
states:
  Provoke:
    goal: Make them shoot each other
    do: {show: "Stand between them, and step aside as they fire. Whoever is hit turns on the one who shot."}
  Leave: {goal: Leave by the gate, do: {open: gate}}
rules:
  - {id: thinned, from: Provoke, when: soldiers_in banks <= 4, to: Leave}
