# After Pac-Man's ghosts. The level tells them when to hunt and when to be afraid.
name: Ghost
body: {walk_speed: 2.6, run_speed: 3.5, turn_rate: 720, sight_range: 2, health: 1000}
look: {coat: "#d9508f", hat: hood, weapon: claws}
states:
  Bold:
    alert: true
    states:
      Scatter: follow_route
      Chase: club
  Frightened: {do: flee, alert: true, color: "#5a78ff", body: {run_speed: 2.2}}
  Eaten: {do: {run_to: den}, alert: true, color: "#9db4d6", sign: "*", body: {run_speed: 5}}
rules:
  - {id: fear, from: Bold, when: signal fright, to: Frightened}
  - {id: eaten, from: Frightened, when: touched, to: Eaten, say: [Ooo…, Not fair!]}
  - {id: recover, from: Frightened, when: not level_in Fright, to: Bold}
  - {id: dodge, from: Frightened, when: signal trail, to: Frightened}
  - {id: return, from: Eaten, when: arrived, for: 4s, to: Bold}
  - {id: track, from: [Scatter, Chase], when: [signal trail, level_in Hunt, not in_reach], to: Chase}
  - {id: bump, from: Scatter, when: in_reach, to: Chase, say: Boo!}
  - {id: scatter, from: Chase, when: [not level_in Hunt, not in_reach], for: 0.5s, to: Scatter}
