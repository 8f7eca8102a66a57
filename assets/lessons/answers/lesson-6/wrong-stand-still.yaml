# Fails: The thief who knows the rounds
name: Otto
states:
  Wait: stand
  Chase: pursue
  Fight: club
rules:
  - {from: Wait, when: sees_enemy, to: Chase}
  - {from: Chase, when: in_reach, to: Fight}
