# A veteran who counts. He looks into two noises, and at the third he runs to the
# bell and raises the alarm.
name: Listener
extends: veteran
remove: [Search, mourn]
look: {coat: "#7a5fb0", hat: kettle, weapon: spear}
vars:
  noises: {start: 0, min: 0, max: 3}
states:
  Ring: {do: {run_to: bell}, alert: true, say: ["That is no rat!", "Three is too many!"]}
rules:
  - {id: count, from: calm, when: hears_noise, add: {noises: 1}}
  - {id: third, before: listen, from: calm, when: noises >= 3, to: Ring}
  - {id: ring, from: Ring, when: arrived, set: {noises: 0}, send: alarm, to: Look, say: Alarm!}
  - {id: answer, before: third, from: [calm, Chase], when: signal alarm, to: Chase}
