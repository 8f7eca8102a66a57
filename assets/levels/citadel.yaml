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
  - {id: lever_hint, from: Break in, when: not pulled lever, after: 60s,
     say: "The big man leaves his doorway for two signals. Who could send them?"}
  - {id: key_hint, from: Break in, when: [pulled lever, not has gold_key], for: 45s,
     say: "The bridge guard cannot see a bridge that is dark, or one that is behind him."}
  - {id: plate_hint, from: Break in, when: [pulled lever, has gold_key, not pressed plate], for: 30s,
     say: "Somebody must stand on the plate. The squire can hear a pebble{throw}, and the bridge guard knows the way there."}
  - {id: stolen, from: Break in, when: has crown_gem, to: Escape}
  - {id: alarm, from: [Quiet, Alarm], when: signal intruder, to: Alarm}
  - {id: all_clear, from: Alarm, after: 3s, to: Quiet}
