# After Doom's monsters: he stands until sight or noise wakes him, and a blow
# makes him flinch 200 times in 256. Walk past him; do not run.
name: Lurker
start: Lurk
body: {run_speed: 4.6, turn_rate: 360, sight_range: 3, sight_angle: 120, health: 4}
look: {coat: "#6b4a8f", hat: hood, weapon: claws}
states:
  Lurk: {do: stand, sign: z}
  Chase: {do: pursue, alert: true, say: ["Hsss!", "Fresh meat!"]}
  Fight: {do: club, alert: true}
  Flinch: {do: flinch, alert: true}
  Slink: {do: follow_route}
  Settle: {do: face_waypoint}
groups:
  calm: [Lurk, Slink, Settle]
  hostile: [Chase, Fight]
rules:
  - {id: pain, from: hostile, when: hurt, to: Flinch, chance: 200/256}
  - {id: startle, from: calm, when: touched, to: Chase}
  - {id: notice, from: calm, when: sees_enemy, to: Chase}
  - {id: wake, from: calm, when: hears_noise, to: Chase}
  - {id: recover, from: Flinch, after: 0.35s, to: Chase}
  - {id: stand_down, from: hostile, when: enemy_dead, to: Slink}
  - {id: lose, from: hostile, when: enemy_lost, to: Slink}
  - {id: engage, from: Chase, when: in_reach, to: Fight}
  - {id: follow, from: Fight, when: [sees_enemy, not in_reach], to: Chase}
  - {id: arrive, from: Slink, when: at_waypoint, to: Settle}
  - {id: settle, from: Settle, after: 0.6s, to: Lurk}
