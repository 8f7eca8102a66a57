# The miner's second mind. He leaves his post only when the miner calls for supper.
name: Cook
body: {walk_speed: 2.4, run_speed: 4.2, sight_range: 5, sight_angle: 120}
look: {coat: "#b8553f", hat: tricorn, weapon: club}
states:
  House:
    states:
      Watch: follow_route
      Cook: {do: {walk_to: stove}, color: "#ffb870", say: Wipe your boots!}
  Fight: {do: club, alert: true, say: Out of my kitchen!}
rules:
  - {id: notice, from: House, when: sees_enemy, to: Fight}
  - {id: startle, from: House, when: touched, to: Fight}
  - {id: resume, from: Fight, when: [not sees_enemy, not touched], for: 3s, to: previous}
  - {id: order, from: Watch, when: signal hungry, to: Cook}
  - {id: serve, from: Cook, when: arrived, for: 6s, send: supper, to: Watch, say: Come and get it!}
