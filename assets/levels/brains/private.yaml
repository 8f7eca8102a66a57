# He stands on his post or sleeps, as his captain says. The one in the doorway tells the captain when he is there.
name: Sentry
body: {walk_speed: 2.8, sight_range: 4.5, sight_angle: 80, memory: 2s}
look: {coat: "#3f6fb5", hat: tricorn, weapon: rifle}
states:
  Guard: {do: follow_route}
  Off duty:
    states:
      Yawn: {do: {walk_to: bed}, body: {sight_range: 3}}
      Sleep: {do: rest}
  Fire: {do: shoot, alert: true, say: ["Halt!", "Who goes there?"]}
rules:
  - {id: report, from: Guard, when: [at_waypoint, in_area the doorway], send: ready}
  - {id: startle, from: [Guard, Off duty], when: touched, to: Fire}
  - {id: notice, from: [Guard, Off duty], when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: previous}
  - {id: bedtime, from: Guard, when: signal bed, to: Off duty}
  - {id: lie_down, from: Yawn, when: arrived, to: Sleep}
  - {id: rise, from: Off duty, when: signal wake, to: Guard, say: ["Already?", "Five more minutes…"]}
