# The plate opens the first gate by itself. The other two are heavier, and this brain opens them later.
kind: level
name: The Gatehouse
start: Watch
vars: {drops: 0}
states:
  Shut:
    goal: Get through the three gates
    states:
      Watch:
        do: {show: "The gates rise, one by one, while somebody stands on the plate."}
      Teach:
        do: {show: "The porter never rests on it long enough. Creep up behind him, and change his mind{use}."}
      Nudge:
        do: {show: "Which arrow ends the porter's rest? An arrow may lead back to its own state."}
      Stuck:
        do: {show: "If a change was wrong, hold rewind{rewind} to take it back."}
  Pressed:
    on_exit: [{close: second}, {close: third}]
    states:
      Rising:
        goal: The gates are rising
        states:
          One: {}
          Two: {do: {open: second}}
      Open:
        goal: Leave through the gatehouse
        do: [{open: third}, {show: "All three are open, for as long as somebody stays on the plate."}]
rules:
  - {from: Shut, when: pressed plate, to: Pressed}
  - {from: Pressed, when: [not pressed plate, drops < 2], to: Teach, add: {drops: 1}}
  - {from: Pressed, when: not pressed plate, to: Nudge}
  - {from: One, after: 2s, to: Two}
  - {from: Rising, after: 6s, to: Open}
  - {from: [Watch, Teach], after: 18s, to: Stuck}
  - {from: Nudge, after: 6s, to: Stuck}
