# He counts when he has listened, and forgets when he has rung.
name: Otto
vars: {noises: 0}
states:
  Walk: follow_route
  Listen: face_spot
  Ring: {do: {run_to: bell}}
rules:
  - {from: Walk, when: hears_noise, to: Listen}
  - {from: Listen, after: 1s, add: {noises: 1}, to: Walk}
  - {from: Ring, when: arrived, set: {noises: 0}, to: Walk}
  - {from: Walk, when: noises == 3, to: Ring}
