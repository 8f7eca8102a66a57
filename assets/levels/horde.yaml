kind: level
name: The Horde
states:
  Quiet: {goal: Let one of them see you, do: {show: "Every dart is a soldier with a brain. Walk out of the plaza, and watch the alarm spread."}}
  Alarm: {goal: Watch the alarm spread}
rules:
  - {from: Quiet, when: alarms >= 1, to: Alarm}
