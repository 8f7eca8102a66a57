# Without a variable, he needs a copy of Walk and Listen for each count.
name: Otto
states:
  Walk: follow_route
  Listen: face_spot
  Walk2: follow_route
  Listen2: face_spot
  Walk3: follow_route
  Ring: {do: {run_to: bell}}
rules:
  - {from: Walk, when: hears_noise, to: Listen}
  - {from: Listen, after: 1s, to: Walk2}
  - {from: Walk2, when: hears_noise, to: Listen2}
  - {from: Listen2, after: 1s, to: Walk3}
  - {from: Walk3, when: hears_noise, to: Ring}
  - {from: Ring, when: arrived, to: Walk}
