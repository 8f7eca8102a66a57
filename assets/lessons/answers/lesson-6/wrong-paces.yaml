# Fails: The thief who knows the rounds
name: Otto
states:
  Walk: follow_route
  Back: pursue
  Chase: pursue
  Fight: club
rules:
  - {from: [Walk, Back], when: sees_enemy, to: Chase}
  - {from: Chase, when: in_reach, to: Fight}
  - {from: Walk, after: 2.25s, to: Back}
  - {from: Back, after: 1.4s, to: Walk}
