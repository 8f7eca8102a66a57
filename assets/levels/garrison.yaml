kind: level
name: The Garrison
states:
  Storeroom:
    goal: Take the red key and get out
    do: {show: "By day, Alf stands in the doorway. By night, the door is locked. Victor, the captain, gives the orders."}
    states:
      Open: {do: {open: door}}
      Locked: {do: {close: door}}
rules:
  - {id: nudge, from: Storeroom, when: not has red key, after: 60s, every: 40s,
     say: "An arrow to a box starts at the box's first state. An arrow may also lead to a state inside the box."}
  - {id: lock, from: Open, when: signal lock, to: Locked}
  - {id: unlock, from: Locked, when: signal unlock, to: Open}
