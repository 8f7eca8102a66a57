# A reaction rings the bell. The sender hears his own signal, as the others do.
name: Watchman
states:
  Calm:
    states:
      Watch: follow_route
      Ring: {do: {run_to: bell}, alert: true}
  Chase: {do: pursue, alert: true}
  Fight: {do: club, alert: true}
rules:
  - {from: Ring, when: in_area bell, send: dong}
  - {from: Calm, when: signal dong, to: Chase}
  - {from: Watch, when: sees_enemy, to: Ring}
  - {from: Chase, when: enemy_lost, to: Watch}
  - {from: Chase, when: enemy_dead, to: Watch}
  - {from: Chase, when: in_reach, to: Fight}
  - {from: Fight, when: not in_reach, to: Chase}
