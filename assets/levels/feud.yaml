kind: level
name: The Feud
states:
  Range:
    goal: Get a man on each plate
    states:
      Watch:
        do: {show: "The marksman and the scorer take turns. The sergeant leaves his post only to stop a fight."}
      Nudge:
        do: {show: "The scorer calls out twice. The marksman waits for the second call. Rewind{rewind} takes a wrong change back."}
  Steal: {goal: Take the shooting prize}
  Leave: {goal: Leave by the back door, do: {open: door}}
rules:
  - {id: fallen, from: Steal, when: not soldiers_in middle, say: "A fallen man weighs no less. His plate stays down."}
  - {id: nudge, from: Watch, after: 60s, to: Nudge}
  - {id: opened, from: Range, when: [pressed mark, pressed middle, pressed target], to: Steal}
  - {id: stolen, from: Steal, when: loot >= 1, to: Leave}
