# After Thief's guards. A glimpse is no proof: his suspicion has to fill up first,
# and it fills faster the closer you are.
name: Doubter
body: {walk_speed: 1.5, run_speed: 4.2, sight_range: 11, sight_angle: 60}
look: {coat: "#8c3b62", hat: kettle, weapon: sword}
vars:
  suspicion: {start: 0, min: 0, max: 100}
states:
  Calm: follow_route
  Stare: {do: face_spot, say: ["Hm?", "Did something move?"]}
  Approach: {do: investigate, say: ["Show yourself!", "Who's there?"]}
  Attack: {do: club, alert: true, say: ["A thief!", "I knew it!"]}
rules:
  - {id: glimpse, from: any, when: sees_enemy, rate: {suspicion: 30}}
  - {id: near, from: any, when: [sees_enemy, distance < 5], rate: {suspicion: 90}}
  - {id: fade, from: any, when: not sees_enemy, rate: {suspicion: -12}}
  - {id: startle, from: any, when: touched, set: {suspicion: 100}, to: Attack}
  - {id: sure, from: any, when: suspicion >= 100, to: Attack}
  - {id: wonder, from: Calm, when: suspicion >= 30, to: Stare}
  - {id: worry, from: Stare, when: suspicion >= 60, to: Approach}
  - {id: lose, from: Attack, when: suspicion < 60, to: Approach}
  - {id: shrug, from: [Stare, Approach], when: suspicion < 15, to: Calm, say: [Only a shadow., I need more sleep.]}
