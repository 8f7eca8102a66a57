kind: level
name: The Ritual
start: Sealed
states:
  Sealed:
    goal: Fell three soldiers
    do: {show: "This temple has a state machine of its own, and it wants a ceremony."}
  Bloodied:
    goal: Taunt three corpses
    do: {show: "Stand over each of the fallen, and taunt{taunt} him."}
  Insulted:
    goal: Hop twice on your left leg
    do: {show: "Now hop{hop-left} twice in a row. The left leg. The temple can tell."}
  Open:
    goal: Take the passage
    do: {open: passage}
rules:
  - {from: Sealed, when: kills >= 3, to: Bloodied}
  - {from: Bloodied, when: taunts >= 3, to: Insulted}
  - {from: Insulted, when: left_hops >= 2, to: Open}
