# The plate opens the first gate by itself. The other two are heavier, and this brain opens them later.
kind: level
name: The Gatehouse
start: Watch
vars: {drops: 0, raised: 0}
states:
  Shut:
    goal: Get through the three gates
    states:
      Watch:
        do: {show: "The gates rise, one by one, while somebody stands on the plate."}
      Teach:
        do: {show: "Otto never rests on it long enough. Creep up behind him, and change his mind{rewire}."}
      Nudge:
        do: {show: "Which arrow ends Otto's rest? An arrow may lead back to its own state."}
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
  - {from: Shut, when: pressed the resting place, to: Pressed, set: {raised: 1}}
  - {from: Pressed, when: [not pressed the resting place, drops < 2], to: Teach, add: {drops: 1}}
  - {from: Pressed, when: not pressed the resting place, to: Nudge}
  # These count the gates. A timer that led to a gate would be shown as a countdown.
  - {from: Rising, after: 2s, set: {raised: 2}}
  - {from: Rising, after: 6s, set: {raised: 3}}
  - {from: Rising, when: raised >= 3, to: Open}
  - {from: One, when: raised == 2, to: Two}
  - {from: [Watch, Teach], after: 18s, to: Stuck}
  - {from: Nudge, after: 6s, to: Stuck}
