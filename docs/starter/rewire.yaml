kind: level
states:
  Shut: {goal: Have the plate held down for five seconds, do: {close: door}}
  Open: {goal: Leave while it is held, do: {open: door}}
rules:
  - {from: Shut, when: pressed plate, for: 5s, to: Open}
  - {from: Open, when: not pressed plate, to: Shut}
