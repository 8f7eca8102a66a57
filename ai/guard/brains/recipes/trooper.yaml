# After Metal Gear's guards. One sighting puts them all on alert, by radio. A phase
# goes on for as long as the level stays in a state of the same name.
name: Trooper
body: {sight_range: 5, sight_angle: 70, run_speed: 3.4}
look: {coat: "#55704f", hat: helmet, weapon: club}
states:
  Normal: follow_route
  Alert: {do: club, alert: true}
  Evasion: {do: search, say: [Lost him., Check the corners.]}
  Caution: {do: follow_route, color: "#ffd966", body: {walk_speed: 2.8, sight_range: 7, sight_angle: 110}}
groups:
  looking: [Normal, Evasion, Caution]
rules:
  - {id: radio, from: Alert, when: sees_enemy, send: spotted, every: 1s}
  - {id: notice, from: looking, when: sees_enemy, to: Alert, say: [Intruder!, Contact!]}
  - {id: startle, from: looking, when: touched, send: spotted, to: Alert}
  - {id: answer, from: [looking, Alert], when: [signal spotted, not sees_enemy], to: Alert}
  - {id: stand_down, from: Alert, when: enemy_dead, to: Caution}
  - {id: lose, from: Alert, when: [enemy_lost, not level_in Alert], to: Evasion}
  - {id: give_up, from: Evasion, when: not level_in Evasion, after: 4s, to: Caution}
  - {id: relax, from: Caution, when: not level_in Caution, after: 4s, to: Normal, say: All clear.}
