# Every fight ends in the chase, and only the chase leads back to the round.
name: Otto
states:
  Walk: follow_route
  Turn: face_waypoint
  Hunt: {do: pursue, alert: true}
  Hit: {do: club, alert: true}
rules:
  - {from: [Walk, Turn], when: sees_enemy, to: Hunt}
  - {from: Hunt, when: enemy_lost, to: Walk}
  - {from: Hunt, when: enemy_dead, to: Walk}
  - {from: Hunt, when: in_reach, to: Hit}
  - {from: Hit, when: not in_reach, to: Hunt}
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Turn, when: facing_waypoint, to: Walk}
