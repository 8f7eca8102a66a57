# He never takes his eyes off the bridge, since he never tires. While he shoots, the grate is down.
name: Bridge guard
body: {walk_speed: 1.5, sight_range: 7.6, sight_angle: 40, memory: 2s, stamina: 1h}
look: {coat: "#3f6fb5", hat: tricorn, weapon: rifle}
states:
  Watch: {do: follow_route}
  Call: {do: stand, say: "All is well!"}
  Stroll: {do: {walk_to: the plate}, body: {sight_range: 3}, say: "I must stretch my legs."}
  Panic: {do: stand, color: "#ff9ec4", sign: "!", say: "Help, Brock!"}
  Fire: {do: shoot, alert: true, say: "Shut the gate!"}
rules:
  - {id: intruder, from: Fire, send: alarm, every: 1s}
  - {id: call_help, from: Panic, send: help}
  - {id: startle, from: any, when: touched, to: Fire}
  - {id: notice, from: any, when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: Watch}
  - {id: corpse, from: Watch, when: sees_corpse, to: Panic}
  - {id: tire, from: Call, when: tired, to: Stroll}
  - {id: call, from: Watch, after: 6s, to: Call}
  - {id: resume, from: Call, after: 1.5s, to: Watch}
  - {id: calm_down, from: Panic, after: 1.5s, to: Watch}
  - {id: go_back, from: Stroll, after: 3.5s, to: Watch}
layout:
  Watch: [130, 140]
  Call: [0, 0]
  Stroll: [270, 0]
  Panic: [0, 290]
  Fire: [270, 290]
