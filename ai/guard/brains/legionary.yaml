# A sentry who passes on every shout, so that one alarm ripples through an army.
name: Legionary
extends: sentry
body: {run_speed: 3.4, sight_range: 6, memory: 5s}
look: {coat: "#2f9c95", weapon: sword}
states:
  Search: {say: []}
rules:
  - {id: rally, to: React}
  - {id: believe, after: 0.15s..0.6s}
