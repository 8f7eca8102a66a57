# Only a cry of murder gets him away from his dinner.
name: Guest
start: Eat
body: {sight_range: 5.5, run_speed: 5}
look: {coat: "#8a5bb8", hat: plume, weapon: sword}
states:
  Eat: {do: face_waypoint, color: "#e0b070", body: {sight_angle: 70}}
  Flee: {do: {run_to: safety}, say: ["Eek!", "Save the pudding!", "Me first!"]}
  Hide: {do: stand}
  Return: {do: follow_route, say: ["The soup will be cold.", "Nobody is dead?"]}
  Point: {do: face_spot, alert: true, say: "Who invited HIM?"}
groups:
  calm: [Eat, Flee, Hide, Return]
rules:
  - {id: startle, from: calm, when: touched, to: Point, send: stranger}
  - {id: notice, from: calm, when: sees_enemy, to: Point, send: stranger}
  - {id: panic, from: [Eat, Return], when: signal murder, to: Flee}
  - {id: arrive, from: Flee, when: arrived, to: Hide}
  - {id: stay, from: Hide, when: signal murder, to: Hide}
  - {id: calm_down, from: Hide, after: 4.5s, to: Return}
  - {id: sit_down, from: Return, when: at_waypoint, to: Eat}
