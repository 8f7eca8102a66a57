# Fails: Two pebbles are only rats
name: Otto
states:
  Walk: follow_route
  Listen: face_spot
  Wait: follow_route
  Ring: {do: {run_to: bell}}
rules:
  - {from: Walk, when: hears_noise, to: Listen}
  - {from: Listen, after: 1s, to: Wait}
  - {from: Wait, after: 3.5s, to: Ring}
  - {from: Ring, when: arrived, to: Walk}
