kind: level
name: The Feud
states:
  Range:
    goal: Get a man on each plate
    states:
      Target:
        do: {show: "Fritz practises shooting at Sir Dent, the knight on the island. Shots cannot hurt that knight."}
      Turns:
        do: {show: "When Fritz stops, Pim walks in front of Sir Dent to count the hits. Fritz waits until Pim is safe."}
      Watch:
        do: {show: "Bruno guards the gate. He leaves it only to stop a fight."}
      Nudge:
        do: {show: "Pim calls “Score” and then “Safe”. What if Fritz came back to shoot too early?"}
  Steal: {goal: Take the shooting prize}
  Leave: {goal: Leave by the back door, do: {open: door}}
rules:
  - {id: fallen, from: Steal, when: not soldiers_in the middle, say: "A fallen man still holds his plate down."}
  - {from: Target, after: 7s, to: Turns}
  - {from: Turns, after: 8s, to: Watch}
  - {id: nudge, from: Watch, after: 35s, to: Nudge}
  - {id: opened, from: Range, when: [pressed the line, pressed the middle, pressed the target], to: Steal}
  - {id: stolen, from: Steal, when: loot >= 1, to: Leave}
