# The thief has to stand still at the end, or no club could hit him.
kind: level
states:
  Steal: {goal: Open the chest}
  Rich: {do: win}
rules:
  - {from: Steal, when: in_area chest, for: 3s, to: Rich}
