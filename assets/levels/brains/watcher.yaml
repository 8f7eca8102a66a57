# He walks his round, and shoots from where he stands.
name: Watcher
body: {walk_speed: 1.4, sight_range: 5, sight_angle: 70, memory: 2s}
look: {coat: "#3c8f7c", hat: hood, weapon: rifle}
states:
  Walk: follow_route
  Turn: face_waypoint
  Fire: {do: shoot, alert: true, say: ["Who is that?", "Let the dead sleep!"]}
rules:
  - {id: startle, from: [Walk, Turn], when: touched, to: Fire}
  - {id: notice, from: [Walk, Turn], when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: Turn}
  - {id: arrive, from: Walk, when: at_waypoint, to: Turn}
  - {id: set_off, from: Turn, when: facing_waypoint, to: Walk}
