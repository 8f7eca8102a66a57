# He shoots at the target, leaves the line so that the hits can be counted, and waits until it is safe.
name: Shooter
start: Aim
body: {walk_speed: 2.4, sight_range: 3.5, sight_angle: 60, health: 3}
look: {coat: "#3f6fb5", hat: tricorn, weapon: rifle}
states:
  Return: {do: {walk_to: the line}, say: ["My turn.", "Now watch this."]}
  Aim: {do: face_waypoint, body: {sight_range: 9, sight_angle: 30}}
  Fire: {do: shoot, alert: true, body: {sight_range: 9, sight_angle: 30}}
  Leave: {do: {walk_to: the bench}}
  Wait: {do: stand, say: "All clear, Pim!"}
  Revenge:
    do: [retaliate, shoot]
    alert: true
    body: {sight_range: 9}
    color: "#cc8cf0"
    say: "You were in my way!"
groups:
  calm: [Leave, Wait, Return, Aim]
rules:
  - {id: grudge, from: Fire, when: hurt, to: Revenge}
  - {id: take_aim, from: Aim, when: sees_enemy, to: Fire}
  - {id: startle, from: calm, when: touched, to: Fire}
  - {id: notice, from: calm, when: sees_enemy, to: Fire}
  - {id: cease, from: Fire, after: 4s, to: Leave}
  - {id: sit_down, from: Leave, when: arrived, send: clear, to: Wait}
  - {id: get_up, from: Wait, when: signal safe, to: Return}
  - {id: ready, from: Return, when: arrived, to: Aim}
layout:
  Wait: [0, 0]
  Return: [270, 0]
  Aim: [270, 125]
  Fire: [270, 250]
  Leave: [0, 250]
  Revenge: [270, 370]
