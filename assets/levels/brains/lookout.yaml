# He watches from an island, and sees only what the lamps show him.
name: Lookout
body: {sight_range: 8, sight_angle: 100}
look: {coat: "#4a6fa8", hat: hood, weapon: rifle}
states:
  Watch: {do: face_waypoint, color: "#ffb04a"}
  Alarm: {do: [shout, face_spot], alert: true, say: "Man on the pier!"}
rules:
  - {id: notice, from: Watch, when: sees_enemy, to: Alarm, send: seen}
