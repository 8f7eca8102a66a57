name: Otto
states:
  Walk: follow_route
  Listen: face_spot
  Ring: {do: {run_to: bell}}
rules:
  - {from: Walk, when: hears_noise, to: Listen}
  - {from: Listen, after: 1s, to: Walk}
  - {from: Ring, when: arrived, to: Walk}
