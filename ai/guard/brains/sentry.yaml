# After Wolfenstein 3D's guards: it takes him up to 0.9 s, rolled once, to
# believe his eyes. Then he shouts for the others. Fell him before he does.
name: Sentry
extends: soldier
body: {sight_range: 8, sight_angle: 70, reach: 1.3, health: 2}
look: {coat: "#d19a2f", hat: plume, weapon: spear}
states:
  React: {do: face_spot}
  Shout: {do: shout, alert: true, say: ["Alarm!", "Guards! Guards!", "Over here!"]}
  Chase: {say: []}
rules:
  - {id: startle, to: React}
  - {id: notice, to: React}
  - {id: believe, from: React, after: 0s..0.9s, to: Shout}
  - {id: charge, from: Shout, after: 0.6s, to: Chase}
  - {id: rally, before: arrive, from: [calm, Search], when: hears_shout, to: Chase}
