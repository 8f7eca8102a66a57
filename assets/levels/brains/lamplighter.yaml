# He lights any dark lamp that he sees. To save oil, he puts the lamps out in the morning.
name: Lamplighter
start: Walk
body: {sight_range: 6.5, sight_angle: 130}
look: {coat: "#d08a3a", hat: tricorn, weapon: spear}
states:
  Walk: {do: follow_route}
  Look: {do: stand}
  Light: {do: light_lamp, say: ["That wind again.", "Let there be light."]}
  Put out: {do: put_out_lamp, say: ["Good night, little lamp.", "Oil is not free.", "And this one too."]}
  Chase: {do: pursue, alert: true, say: ["Who's that?", "Come into the light!"]}
  Fight: {do: club, alert: true}
groups:
  calm: [Walk, Look, Light, Put out]
rules:
  - {id: startle, from: calm, when: touched, to: Chase}
  - {id: notice, from: calm, when: sees_enemy, to: Chase}
  - {id: arrive, from: Walk, when: at_waypoint, to: Look}
  - {id: relight, from: Look, when: sees_dark_lamp, after: 1s, to: Light}
  - {id: morning, from: Look, when: level_in Morning, to: Put out}
  - {id: done, from: [Light, Put out], when: arrived, to: Look}
  - {id: set_off, from: Look, after: 2s, to: Walk}
  - {id: lose, from: [Chase, Fight], when: enemy_lost, to: Walk}
  - {id: engage, from: Chase, when: in_reach, to: Fight}
  - {id: follow, from: Fight, when: [sees_enemy, not in_reach], to: Chase}
