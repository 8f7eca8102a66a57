# After Doom's monsters. He turns on whoever hurts him, even a comrade. It takes a
# map with `friendly_fire` for a comrade's shot to do so.
name: Gunner
body: {sight_range: 12, sight_angle: 60, health: 3, memory: 5s}
look: {coat: "#a8402c", hat: horns, weapon: rifle}
states:
  Watch: follow_route
  Angry:
    alert: true
    states:
      Shoot: shoot
      Feud: {do: [retaliate, shoot], color: "#cc8cf0", say: ["You did that on purpose!", "Right. You first!", "My best coat!"]}
rules:
  - {id: grudge, from: Angry, when: hurt, to: Feud}
  - {id: notice, from: Watch, when: sees_enemy, to: Shoot}
  - {id: startle, from: Watch, when: touched, to: Shoot}
  - {id: settled, from: Angry, when: enemy_dead, to: Watch}
  - {id: lose, from: Angry, when: enemy_lost, to: Watch}
