# Fails: While he listens
name: Otto
states:
  Fetch: {do: {walk_to: well}}
  Look: look_around
  Carry: {do: {walk_to: bench}}
  Sit: stand
  Listen: face_spot
  Chase: {do: pursue, alert: true}
rules:
  - {from: Fetch, when: arrived, to: Look}
  - {from: Look, after: 1.5s, to: Carry}
  - {from: Carry, when: arrived, to: Sit}
  - {from: Sit, after: 1.5s, to: Fetch}
  - {from: Fetch, when: hears_noise, to: Listen}
  - {from: Look, when: hears_noise, to: Listen}
  - {from: Carry, when: hears_noise, to: Listen}
  - {from: Sit, when: hears_noise, to: Listen}
  - {from: Listen, after: 2s, to: Fetch}
  - {from: Chase, when: enemy_lost, to: Fetch}
  - {from: Fetch, when: sees_enemy, to: Chase}
  - {from: Look, when: sees_enemy, to: Chase}
  - {from: Carry, when: sees_enemy, to: Chase}
  - {from: Sit, when: sees_enemy, to: Chase}
