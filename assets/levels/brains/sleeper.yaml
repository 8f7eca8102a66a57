# He sleeps at his post. Any noise wakes him, and he is quick.
name: Sleeper
start: Sleep
body: {run_speed: 5, sight_range: 6, reach: 1.3}
look: {coat: "#4f7f5a", hat: hood, weapon: spear}
states:
  Sleep: {do: rest}
  Chase: {do: pursue, alert: true, say: ["Who's there?", "The dog! Stop him!", "I was not asleep!"]}
  Fight: {do: club, alert: true}
  Return: {do: follow_route}
groups:
  calm: [Sleep, Return]
rules:
  - {id: startle, from: calm, when: touched, to: Chase}
  - {id: notice, from: calm, when: sees_enemy, to: Chase}
  - {id: wake, from: calm, when: hears_noise, to: Chase}
  - {id: engage, from: Chase, when: in_reach, to: Fight}
  - {id: follow, from: Fight, when: [sees_enemy, not in_reach], to: Chase}
  - {id: lose, from: [Chase, Fight], when: enemy_lost, to: Return}
  - {id: lie_down, from: Return, when: at_waypoint, to: Sleep}
