kind: level
name: The Depot
states:
  Game:
    do: {show: "If one sees you, all come. Draw them away from the store, and hide in the grass."}
    states:
      Normal: {goal: Rob the store and get out}
      Alert: {goal: "ALERT: get out of sight", do: {close: gate}, color: "#f0523a"}
      Evasion: {goal: "EVASION: they are searching", color: "#cc8cf0"}
      Caution: {goal: "CAUTION: they see farther", color: "#ffd966"}
      Leave: {goal: Leave by the gate, do: {open: gate}}
groups:
  phases: [Normal, Alert, Evasion, Caution, Leave]
rules:
  - {id: spotted, from: phases, when: signal spotted, to: Alert}
  - {id: lost, from: Alert, after: 6s, to: Evasion}
  - {id: searched, from: Evasion, after: 8s, to: Caution}
  - {id: all_clear, from: Caution, after: 8s, to: Normal}
  - {id: loaded, from: Normal, when: loot >= 2, to: Leave}
