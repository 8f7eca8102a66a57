# A coward. He runs to a comrade if he knows of one, or else to the bell, or else
# just away.
name: Runaway
body: {run_speed: 3.3, sight_range: 5, sight_angle: 110}
look: {coat: "#c9a227", hat: hood, weapon: club, size: 0.85}
states:
  Calm: follow_route
  Panic:
    states:
      Fetch: {do: run_to_comrade, say: ["Help!", "Save me!"]}
      Tell: {do: shout, say: ["A thief! Over there!"]}
      Ring: {do: {run_to: bell}, say: ["The bell! The bell!"]}
      Hide: flee
rules:
  - {id: fetch, from: Calm, when: [sees_enemy, knows_comrade], to: Fetch}
  - {id: bolt, from: Calm, when: sees_enemy, to: Ring}
  - {id: startle, from: Calm, when: touched, to: Ring}
  - {id: alone, from: Fetch, when: not knows_comrade, to: Ring}
  - {id: tell, from: Fetch, when: arrived, to: Tell}
  - {id: told, from: Tell, after: 0.6s, to: Hide}
  - {id: ring, from: Ring, when: in_area bell, send: alarm, to: Hide}
  - {id: no_bell, from: Ring, when: arrived, to: Hide}
  - {id: calm_down, from: Hide, when: not sees_enemy, for: 5s, to: Calm, say: Is he gone?}
