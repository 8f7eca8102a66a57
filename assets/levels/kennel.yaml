kind: level
name: The Kennel
start: Steal
states:
  Steal:
    goal: Lead the hound to your boat
    states:
      Pose: {do: {show: "Tonight you steal Fang, the Duke's hound. He will run after you anywhere, but he bites."}}
      Remind: {do: {show: "Creep up while he sleeps, and change his mind{rewire}."}}
      Nudge: {do: {show: "What does Fang do when he reaches you? What would a friendly dog do?"}}
      Lead: {do: {show: "Walk, do not run. Loud steps or a bark would wake the keepers."}}
  Caught: {goal: The hound has bitten you, do: lose}
  Away: {goal: The hound is yours, do: win}
rules:
  - {from: Steal, when: signal bite, to: Caught}
  - {from: Steal, when: signal home, to: Away}
  - {from: Pose, after: 8s, to: Remind}
  - {from: Remind, after: 35s, to: Nudge}
  - {from: [Pose, Remind, Nudge], when: in_area the gateway, to: Lead}
