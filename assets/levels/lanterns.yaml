kind: level
name: The Lanterns
start: Night
vars: {gusts: 0}
states:
  Night:
    goal: Cross the pier unseen
    states:
      Pose:
        do: [{put_out: windy}, {show: "The dark hides you, but the pier is lit. Lucius lights any lamp that goes out."}]
      Calm: {}
      Gust: {do: {put_out: windy}}
      Nudge:
        do: [{put_out: windy}, {show: "One dark lamp sends Lucius to work. What if that work made another lamp dark?"}]
      Falling: {do: {show: "The lamps are going out. Follow him, but not too close."}}
      Stuck: {do: {show: "If Lucius has stopped too soon, hold rewind{rewind}."}}
  Seen: {goal: A lookout has seen you, do: lose}
  Morning: {goal: Leave before the sun is up}
rules:
  - {from: any, when: signal seen, to: Seen}
  - {from: Night, when: not lit pier, for: 30s, to: Morning}
  - {from: [Pose, Gust, Nudge], when: lit windy, after: 8s, to: Calm}
  - {from: [Pose, Gust, Nudge, Calm], when: lit pier < 3, to: Falling}
  - {from: Falling, when: lit pier, after: 20s, to: Stuck}
  - {from: [Falling, Stuck], when: lit pier >= 4, to: Calm}
  - {from: Calm, when: gusts == 3, after: 2s, to: Nudge, add: {gusts: 1}}
  - {from: Calm, after: 2s, to: Gust, add: {gusts: 1}}
