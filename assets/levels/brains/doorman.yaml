# He fills a doorway, and leaves it only for dinner or for a call for help.
name: Doorman
body: {walk_speed: 2.4, sight_range: 3.5, memory: 2s}
look: {coat: "#b4464f", hat: horns, weapon: rifle, size: 1.3}
states:
  Guard: {do: follow_route}
  Eat: {do: {walk_to: dinner}, say: "At last!"}
  Help: {do: {run_to: the yard}, say: "Coming!"}
  Fire: {do: shoot, alert: true, say: "Not this way."}
rules:
  - {id: grumble, from: Guard, after: 12s, every: 25s, say: "Is dinner ready yet?"}
  - {id: startle, from: any, when: touched, to: Fire}
  - {id: notice, from: any, when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: Guard}
  - {id: dinner, from: Guard, when: signal dinner, to: Eat}
  - {id: help, from: Guard, when: signal help, to: Help}
  - {id: go_back, from: [Eat, Help], after: 9s, to: Guard}
