# A watchdog. He is far faster than the player, and tells the level when he has caught him or is in the boat.
name: Hound
start: Walk
body: {walk_speed: 1.6, run_speed: 8, turn_rate: 720, sight_range: 4.5, reach: 1.2, memory: 1s}
look: {coat: "#b07a44", hat: hound, size: 1.25}
states:
  Walk: {do: follow_route}
  Sleep: {do: rest}
  Bark: {do: shout, alert: true, color: "#ffd966", say: ["WOOF!", "WOOF! WOOF!"]}
  Chase: {do: pursue}
  Bite: {do: pursue, alert: true, color: "#f0523a", sign: "!!", say: "Grrr!"}
  Sniff: {do: investigate, color: "#ff9ec4", sign: "♥", body: {walk_speed: 2.9}}
groups:
  calm: [Walk, Sleep]
rules:
  - {id: startle, from: calm, when: touched, to: Bark}
  - {id: notice, from: calm, when: sees_enemy, to: Bark}
  - {id: spring, from: Sniff, when: sees_enemy, after: 0.8s, to: Chase}
  - {id: lie_down, from: Walk, when: at_waypoint, to: Sleep}
  - {id: wake, from: Sleep, after: 3.5s, to: Walk}
  - {id: pounce, from: Bark, after: 0.6s, to: Chase}
  - {id: engage, from: Chase, when: in_reach, to: Bite}
  - {id: lose, from: [Chase, Bite], when: enemy_lost, to: Sniff}
  - {id: give_up, from: Sniff, when: not sees_enemy, for: 3s, to: Walk}
  - {id: catch, from: Bite, when: in_reach, send: bite}
  - {id: board, from: [Chase, Sniff], when: in_area the boat, send: home}
