# A nested guard. One rule takes him out of all his duties, and one with `history`
# puts him back into the very one that he left.
name: Warden
body: {run_speed: 4.2, sight_range: 6, sight_angle: 100}
look: {coat: "#46589c", hat: plume, weapon: spear}
states:
  Duty:
    states:
      Patrol: follow_route
      Break:
        states:
          Retire: {do: {walk_to: bench}, say: Time for a nap.}
          Doze: {do: rest, say: [Zzz…]}
  Trouble:
    states:
      Check: {do: investigate, say: ["What was that?", "Who's there?"]}
      Fight: {do: club, alert: true, say: Halt!}
rules:
  - {id: notice, from: [Duty, Check], when: sees_enemy, to: Fight}
  - {id: startle, from: [Duty, Check], when: touched, to: Fight}
  - {id: listen, from: Duty, when: hears_noise, to: Check}
  - {id: nothing, from: Check, when: arrived, to: Duty, history: true}
  - {id: lose, from: Fight, when: not sees_enemy, for: 3s, to: Duty, history: true}
  - {id: tire, from: Patrol, after: 4s, to: Break}
  - {id: sit, from: Retire, when: arrived, to: Doze}
  - {id: wake, from: Doze, after: 8s, to: Patrol}
