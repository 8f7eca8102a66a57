# He leaves his post for one thing only: to stand between two men who fight.
name: Peacemaker
body: {walk_speed: 1.8, sight_range: 2.5, reach: 1.3, health: 3}
look: {coat: "#b4464f", hat: helmet, weapon: club, size: 1.2}
states:
  Guard: follow_route
  Fight: {do: club, alert: true, say: "Off my range!"}
  Step in: {do: {walk_to: the middle}, alert: true, say: "Stop that, both of you!"}
rules:
  - {id: step_in, from: [Guard, Fight], when: signal fight, to: Step in}
  - {id: engage, from: Guard, when: in_reach, to: Fight}
  - {id: let_go, from: Fight, when: not in_reach, to: Guard}
