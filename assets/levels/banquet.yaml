kind: level
name: The Banquet
start: Hungry
states:
  Hungry:
    goal: Get to the Duke's chair unseen
    states:
      Pose: {do: {show: "The guests leave their dinner only if the sentry in yellow shouts “Murder!” But nobody here can die."}}
      Teach: {do: {show: "Open the sentry's mind{use}. Choose an arrow, and here you can also swap its condition."}}
      Nudge: {do: {show: "The sentry never sees a corpse. What does happen to him, again and again?"}}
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
  - {from: Hungry, when: in_area chair, to: Eat}
  - {from: Eat, when: not in_area chair, to: Hungry, history: true}
  - {from: Eat, after: 6s, to: Leave}
  - {from: [Pose, Teach, Nudge], when: signal murder, to: Panic}
  - {from: Pose, after: 8s, to: Teach}
  - {from: Teach, after: 40s, to: Nudge}
