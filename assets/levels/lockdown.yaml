# Take all the loot, and the gate opens, but only while nobody is after you.
kind: level
name: Lockdown
start: Steal
states:
  Steal: {goal: Take the purses}
  Hunted: {goal: "The gate is barred: shake them off", do: {close: gate}}
  Quiet: {goal: Lie low until the gate opens}
  Open: {goal: Leave by the gate, do: {open: gate}}
rules:
  - {id: loaded, from: Steal, when: [loot >= 3, hunters == 0], to: Open}
  - {id: caught_at_it, from: Steal, when: loot >= 3, to: Hunted}
  - {id: alarm, from: [Open, Quiet], when: hunters > 0, to: Hunted}
  - {id: calm, from: Hunted, when: hunters == 0, to: Quiet}
  - {id: all_clear, from: Quiet, after: 4s, to: Open}
