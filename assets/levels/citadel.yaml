kind: level
name: The Citadel
states:
  Break in:
    goal: "Open the vault: lever, key and plate"
    do: {show: "Three locks, three picks and five minds. There is more than one way."}
    states:
      Quiet: {do: {open: grate}}
      Alarm: {do: {close: grate}}
  Escape: {goal: Leave with the crown jewel}
rules:
  # The three leads come again and again, each until its lock is open.
  - {id: lever_hint, from: Break in, when: not pulled lever, after: 20s, every: 45s,
     say: "The lever: Brock leaves his doorway when Basil calls him to dinner. Why does Basil never call?"}
  - {id: key_hint, from: Break in, when: not has gold key, after: 35s, every: 45s,
     say: "The key: Argus cannot see you on a dark bridge. Wick looks after the lamp there."}
  - {id: plate_hint, from: Break in, when: not pressed the plate, after: 50s, every: 45s,
     say: "The plate: somebody must stand on it. Milo hears a pebble{throw}. What if he went to look?"}
  - {id: stolen, from: Break in, when: has crown gem, to: Escape}
  - {id: alarm, from: [Quiet, Alarm], when: signal alarm, to: Alarm}
  - {id: all_clear, from: Alarm, after: 3s, to: Quiet}
