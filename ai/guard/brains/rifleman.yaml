# He shoots on sight and never gives chase. Wait until he tires.
name: Rifleman
start: Walk
body: {walk_speed: 1.7, sight_range: 9, sight_angle: 60, health: 2, memory: 2s, stamina: 12s}
look: {coat: "#3f6fb5", hat: tricorn, weapon: rifle}
states:
  Walk: {do: follow_route}
  Stand: {do: rest, say: ["My poor feet.", "Just a moment…", "Phew."]}
  Shoot: {do: shoot, alert: true, say: ["Hold still!", "Take aim!"]}
  Idle: {do: look_around, say: ["Did I get him?", "Gone."]}
rules:
  - {id: startle, from: any, when: touched, to: Shoot}
  - {id: notice, from: any, when: sees_enemy, to: Shoot,
     chance: 90%, retry: 3s, on_miss: daydream}
  - {id: tire, from: Walk, when: tired, to: Stand}
  - {id: march, from: Stand, when: rested, to: Walk}
  - {id: stand_down, from: Shoot, when: enemy_dead, to: Idle}
  - {id: lose, from: Shoot, when: enemy_lost, to: Idle}
  - {id: resume, from: Idle, after: 2.7s, to: Walk}
