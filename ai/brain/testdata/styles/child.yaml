# It overrides a little of everything.
extends: block.yaml
remove: Idle # beside a removal
body: {unset: memory, health: 2}
vars:
  alarm: {was: doubt, min: 0}
states:
  calm: {color: teal}
  Hunt: {was: Chase, unset: parent} # beside a renamed state
  Away:
    states:
      Ring: {}
      Flee: flee
groups: {busy: Flee}
rules:
  # above an override
  - {id: ring, before: [], to: Away}
  - {was: 3, unset: rate, send: seen}
  - {id: run, before: count, from: Combat, when: hurt, to: Flee}
  - {before: run, from: Flee, after: 2s, to: previous}
