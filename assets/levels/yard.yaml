kind: level
name: The Yard
start: Steal
states:
  Steal:
    goal: Take the three purses
    do: {show: "Move{move}, and stay out of the cones. One blow{strike} from behind fells a soldier."}
  Leave:
    goal: Leave by the east gate
    do: {open: gate, show: "The gate is open. Any mistake can be taken back: hold rewind{rewind}."}
rules:
  - {from: Steal, when: loot >= 3, to: Leave}
