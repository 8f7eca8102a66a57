# A watchdog. He is far faster than the player, and tells the level when he has caught him or is in the boat.
name: Hound
start: Prowl
body: {walk_speed: 1.6, run_speed: 8, turn_rate: 720, sight_range: 4.5, reach: 1.2, memory: 1s}
look: {coat: "#9a6a3c", hat: horns, weapon: claws, size: 0.8}
states:
  Prowl: {do: follow_route}
  Doze: {do: rest}
  Bark: {do: shout, alert: true, color: "#ffd966", say: ["WOOF!", "WOOF! WOOF!"]}
  Chase: {do: pursue}
  Bite: {do: club, alert: true, say: "Grrr!"}
  Sniff: {do: investigate, color: "#ff9ec4", sign: "♥", body: {walk_speed: 2.9}}
groups:
  calm: [Prowl, Doze]
rules:
  - {id: startle, from: calm, when: touched, to: Bark}
  - {id: notice, from: calm, when: sees_enemy, to: Bark}
  - {id: spring, from: Sniff, when: sees_enemy, after: 0.8s, to: Chase}
  - {id: lie_down, from: Prowl, when: at_waypoint, to: Doze}
  - {id: wake, from: Doze, after: 3.5s, to: Prowl}
  - {id: pounce, from: Bark, after: 0.6s, to: Chase}
  - {id: engage, from: Chase, when: in_reach, to: Bite}
  - {id: lose, from: [Chase, Bite], when: enemy_lost, to: Sniff}
  - {id: give_up, from: Sniff, when: not sees_enemy, for: 3s, to: Prowl}
  - {id: catch, from: Bite, when: in_reach, send: caught}
  - {id: board, from: [Chase, Sniff], when: in_area boat, send: aboard}
