# He keeps the lamp by the bridge alight. He would put it out if he were tired, but he never is.
name: Lamp keeper
body: {sight_range: 2.5, memory: 2s, stamina: 1h}
look: {coat: "#3c8f7c", hat: hood, weapon: rifle}
states:
  Wait: {do: follow_route}
  Visit: {do: {walk_to: the lamp}}
  Light: {do: light_lamp, say: ["Burn bright.", "There, there."]}
  Put out: {do: put_out_lamp, say: "Good night."}
  Fire: {do: shoot, alert: true, say: "Keep off my lamp!"}
rules:
  - {id: startle, from: any, when: touched, to: Fire}
  - {id: notice, from: any, when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: Wait}
  - {id: tire, from: Visit, when: tired, to: Put out}
  - {id: set_off, from: Wait, after: 6s, to: Visit}
  - {id: tend, from: Visit, when: arrived, to: Light}
  - {id: done, from: [Light, Put out], when: arrived, to: Wait}
layout:
  Wait: [0, 140]
  Visit: [0, 0]
  Light: [270, 0]
  Put out: [270, 140]
  Fire: [0, 290]
