# Fails: Three pebbles
name: Otto
vars: {noises: 0}
states:
  Walk: follow_route
  Listen: face_spot
  Ring: {do: {run_to: bell}}
rules:
  - {from: Walk, when: hears_noise, to: Listen}
  - {from: Listen, after: 1s, to: Walk}
  - {from: Ring, when: arrived, to: Walk}
  - {from: Listen, when: noises >= 3, to: Ring}
