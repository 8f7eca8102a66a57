# He would serve dinner, if only the soup were ever salty enough.
name: Cook
vars: {salt: 0}
body: {sight_range: 3.5, memory: 2s}
look: {coat: "#e9edf5", hat: kettle, weapon: rifle, size: 1.15}
states:
  Fetch: {do: {walk_to: the shelf}}
  Stir: {do: {walk_to: the pot}}
  Serve: {do: stand, color: "#ff9ec4", say: "Dinner!"}
  Fire: {do: shoot, alert: true, say: "Out of my kitchen!"}
rules:
  - {id: dinner, from: Serve, send: dinner}
  - {id: startle, from: any, when: touched, to: Fire}
  - {id: notice, from: any, when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: Fetch}
  - {id: season, from: Fetch, after: 4s, add: {salt: 1}, to: Stir}
  - {id: ready, from: Stir, when: salt >= 1000, to: Serve}
  - {id: taste, from: Stir, after: 4s, to: Fetch, say: ["More salt.", "Not yet."]}
  - {id: served, from: Serve, after: 2s, to: Fetch}
layout:
  Fetch: [0, 130]
  Stir: [270, 130]
  Serve: [135, 0]
  Fire: [0, 290]
