# The classic guard: four states and, with dice, a fifth. He is deaf.
name: Soldier
start: Walk
body:
  walk_speed: 2
  run_speed: 3.6
  turn_rate: 240
  sight_range: 7
  sight_angle: 90
  reach: 1
  health: 3
  memory: 4s
look: {coat: "#b4464f", hat: helmet, weapon: club}
states:
  Walk: {do: follow_route}
  Turn: {do: face_waypoint}
  Chase: {do: pursue, alert: true, say: ["Oi!", "Halt!", "You there!", "Stop, thief!"]}
  Fight: {do: club, alert: true}
  Search: {do: search, say: ["Come on out.", "I know you're here.", "Now where…"]}
groups:
  calm: [Walk, Turn]
  hostile: [Chase, Fight]
rules:
  - {id: startle, from: [calm, Search], when: touched, to: Chase}
  - {id: notice, from: [calm, Search], when: sees_enemy, to: Chase,
     chance: 90%, retry: 3s, on_miss: daydream}
  - {id: arrive, from: Walk, when: at_waypoint, to: Turn}
  - {id: set_off, from: Turn, when: facing_waypoint, to: Walk}
  - {id: stand_down, from: [hostile, Search], when: enemy_dead, to: Turn}
  - {id: lose, from: hostile, when: enemy_lost, to: {Turn: 50, Search: 50}}
  - {id: engage, from: Chase, when: in_reach, to: Fight}
  - {id: follow, from: Fight, when: [sees_enemy, not in_reach], to: Chase}
  - {id: give_up, from: Search, after: 8s, to: Turn,
     say: ["Must have been the wind.", "Not paid enough for this."]}
