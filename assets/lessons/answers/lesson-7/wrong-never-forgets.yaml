# Fails: Three more after the bell
name: Otto
vars: {noises: 0}
states:
  Walk: follow_route
  Listen: face_spot
  Ring: {do: {run_to: bell}}
rules:
  - {from: Walk, when: hears_noise, add: {noises: 1}, to: Listen}
  - {from: Listen, after: 1s, to: Walk}
  - {from: Ring, when: arrived, to: Walk}
  - {from: Listen, when: noises >= 3, to: Ring}
