kind: level
name: The Belfry
states:
  Steal:
    goal: Find both keys
    do: {show: "Each guard forgives two noises, so count your pebbles{throw}. The second key rings the alarm."}
  Alarm:
    do: {spawn: Watch}
    states:
      Hurry: {goal: "Alarm! Find both keys"}
      Escape: {goal: Get out, do: {open: gate}}
  Late: {goal: The gate has shut for the night, do: [{close: gate}, lose]}
rules:
  - {id: hue, from: Alarm, send: alarm, reveal: true, every: 4s}
  - {id: late, from: Alarm, after: 20s, to: Late}
  - {id: keys, from: [Steal, Hurry], when: [has red_key, has blue_key], to: Escape}
  - {id: bell, from: Steal, when: signal alarm, to: Hurry}
