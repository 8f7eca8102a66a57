extends: soldier
states:
  Light: light_lamp
rules:
  - {before: arrive, from: [Walk, Turn], when: sees_dark_lamp, to: Light}
  - {from: Light, when: sees_enemy, to: Chase}
  - {from: Light, when: arrived, to: Turn}
