# One rule for both calm states, and he goes straight back to Walk.
name: Otto
states:
  Walk: follow_route
  Turn: face_waypoint
  Hunt: {do: pursue, alert: true}
rules:
  - {from: any, when: sees_enemy, to: Hunt}
  - {from: Hunt, when: enemy_lost, to: Walk}
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Turn, when: facing_waypoint, to: Walk}
