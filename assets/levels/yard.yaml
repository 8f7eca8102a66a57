kind: level
name: The Yard
start: Steal
states:
  Steal: {goal: Take the three purses, do: {show: Stay out of the cones. Soldiers see nothing else.}}
  Leave: {goal: Leave by the east gate, do: {open: gate}}
rules:
  - {from: Steal, when: loot >= 3, to: Leave}
