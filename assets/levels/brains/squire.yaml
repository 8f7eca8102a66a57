# A noise only makes him turn his head. It takes a corpse to make him go and look.
name: Squire
body: {walk_speed: 1.2, sight_range: 3.5, memory: 2s}
look: {coat: "#d9a441", hat: helmet, weapon: rifle, size: 0.9}
states:
  Walk: {do: follow_route}
  Listen: {do: face_spot, say: ["Only a rat.", "Not my business."]}
  Look: {do: investigate, say: "I had better look."}
  Fire: {do: shoot, alert: true, say: "Halt, please!"}
rules:
  - {id: startle, from: any, when: touched, to: Fire}
  - {id: notice, from: any, when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: Walk}
  - {id: corpse, from: Walk, when: sees_corpse, to: Look}
  - {id: listen, from: Walk, when: hears_noise, to: Listen}
  - {id: shrug, from: Listen, after: 1.5s, to: Walk}
  - {id: give_up, from: Look, after: 15s, to: Walk}
layout:
  Walk: [135, 150]
  Listen: [0, 0]
  Look: [270, 0]
  Fire: [135, 310]
