# Fails: Otto sees a thief
name: Watchman
states:
  Watch: follow_route
  Ring: {do: {run_to: bell}, alert: true}
  Chase: {do: pursue, alert: true}
  Fight: {do: club, alert: true}
rules:
  - {from: Watch, when: sees_enemy, to: Ring}
  - {from: Chase, when: enemy_lost, to: Watch}
  - {from: Chase, when: enemy_dead, to: Watch}
  - {from: Chase, when: in_reach, to: Fight}
  - {from: Fight, when: not in_reach, to: Chase}
  - {from: Ring, when: arrived, to: Chase}
  - {from: Watch, when: signal alarm, to: Chase}
  - {from: Ring, when: signal alarm, to: Chase}
