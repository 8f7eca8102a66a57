# The classic soldier, who also takes a short rest whenever his round brings him to the plate.
name: Porter
start: Walk
body: {sight_range: 5}
look: {coat: "#b4464f", hat: kettle, weapon: club, size: 1.15}
states:
  Walk: {do: follow_route}
  Turn: {do: face_waypoint}
  Rest: {do: rest, say: ["My poor feet.", "I need a rest.", "This is a good spot."]}
  Chase: {do: pursue, alert: true, say: ["Oi!", "Halt!", "Who let you in?"]}
  Fight: {do: club, alert: true}
groups:
  calm: [Walk, Turn, Rest]
  hostile: [Chase, Fight]
rules:
  - {id: startle, from: calm, when: touched, to: Chase}
  - {id: notice, from: calm, when: sees_enemy, to: Chase}
  - {id: sit_down, from: Walk, when: [at_waypoint, in_area the resting place], to: Rest}
  - {id: get_up, from: Rest, after: 3s, to: Walk}
  - {id: arrive, from: Walk, when: at_waypoint, to: Turn}
  - {id: set_off, from: Turn, when: facing_waypoint, to: Walk}
  - {id: lose, from: hostile, when: enemy_lost, to: Turn}
  - {id: engage, from: Chase, when: in_reach, to: Fight}
  - {id: follow, from: Fight, when: [sees_enemy, not in_reach], to: Chase}
