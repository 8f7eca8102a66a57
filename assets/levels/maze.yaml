kind: level
name: The Maze
states:
  Play:
    goal: Take every coin
    do: {show: "The ghosts scatter and hunt by turns. Take a gem, and they run from you."}
    states:
      Rest: {}
      Hunt: {color: "#f0523a"}
      Fright: {goal: Take coins while they flee, color: "#5a78ff"}
  Cleared: win
rules:
  - {id: trail, from: [Hunt, Fright], send: trail, reveal: true, every: 0.5s}
  - {id: first_gem, from: Play, when: has gem >= 1, send: fright, reveal: true}
  - {id: second_gem, from: Play, when: has gem >= 2, send: fright, reveal: true}
  - {id: cleared, from: Play, when: has coin >= 26, to: Cleared}
  - {id: fright, from: [Rest, Hunt, Fright], when: signal fright, to: Fright}
  - {id: wear_off, from: Fright, after: 6s, to: Hunt}
  - {id: hunt, from: Rest, after: 6s, to: Hunt}
  - {id: rest, from: Hunt, after: 8s, to: Rest}
