# A box in a box, and he goes back to the chore that he left.
name: Otto
states:
  Calm:
    states:
      Chores:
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
  - {from: Chores, when: hears_noise, to: Listen}
  - {from: Listen, after: 2s, history: true, to: Chores}
  - {from: Chase, when: enemy_lost, to: Calm}
  - {from: Calm, when: sees_enemy, to: Chase}
