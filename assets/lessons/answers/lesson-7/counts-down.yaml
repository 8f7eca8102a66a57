# A reaction counts down, in any state.
name: Otto
vars: {left: 3}
states:
  Walk: follow_route
  Listen: face_spot
  Ring: {do: {run_to: bell}}
rules:
  - {from: any, when: hears_noise, add: {left: -1}}
  - {from: Walk, when: hears_noise, to: Listen}
  - {from: Listen, after: 1s, to: Walk}
  - {from: Ring, when: arrived, to: Walk}
  - {from: Walk, when: left <= 0, set: {left: 3}, to: Ring}
