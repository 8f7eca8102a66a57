# He cries murder when he finds a corpse. His signal reaches every guest.
name: Sentry
start: Walk
body: {walk_speed: 1.5, sight_range: 4.5}
look: {coat: "#d0a030", hat: tricorn, weapon: spear}
states:
  Walk: {do: follow_route}
  Wait: {do: stand}
  Shout: {do: shout, say: ["Murder!", "Murder! Run!", "Murder! Again!"]}
  Chase: {do: pursue, alert: true, say: ["You are not on the list!", "Halt!"]}
  Fight: {do: club, alert: true}
groups:
  calm: [Walk, Wait, Shout]
rules:
  - {id: startle, from: calm, when: touched, to: Chase}
  - {id: notice, from: calm, when: sees_enemy, to: Chase}
  - {id: cry, from: Walk, when: sees_corpse, to: Shout}
  - {id: hush, from: Shout, after: 1.5s, to: Walk}
  - {id: arrive, from: Walk, when: at_waypoint, to: Wait}
  - {id: set_off, from: Wait, after: 2.5s, to: Walk}
  - {id: lose, from: [Chase, Fight], when: enemy_lost, to: Walk}
  - {id: engage, from: Chase, when: in_reach, to: Fight}
  - {id: follow, from: Fight, when: [sees_enemy, not in_reach], to: Chase}
  - {id: warn, from: Shout, send: murder}
