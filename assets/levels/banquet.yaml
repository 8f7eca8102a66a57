kind: level
name: The Banquet
start: Hungry
states:
  Hungry:
    goal: Get to the Duke's chair unseen
    states:
      Pose: {do: {show: "The guests run only if Hugo shouts “Murder!” Nobody here can die, but you can swap an arrow's condition."}}
      Teach: {do: {show: "Open Hugo's mind{rewire}. Choose an arrow, and then a new condition for it."}}
      Nudge: {do: {show: "Hugo never sees a corpse. What does happen to him, again and again?"}}
      Panic: {do: {show: "There they go! The kitchen has a door to the hall."}}
  Eat:
    goal: Eat the Duke's dinner
    do: {show: "Soup, goose and pudding. Stay in the chair."}
  Leave:
    goal: Leave through the kitchen
    do: [{open: door}, {show: "Delicious. The back door is open."}]
  Seen: {goal: A guest has seen you, do: lose}
rules:
  - {from: any, when: signal stranger, to: Seen}
  - {from: Hungry, when: in_area the chair, to: Eat}
  - {from: Eat, when: not in_area the chair, to: Hungry, history: true}
  - {from: Eat, after: 4s, to: Leave}
  - {from: [Pose, Teach, Nudge], when: signal murder, to: Panic}
  - {from: Pose, after: 8s, to: Teach}
  - {from: Teach, after: 30s, to: Nudge}
