# He counts the hits while nobody shoots. A shot sends him back to his shelter, if there is still time.
name: Scorer
body: {walk_speed: 0.8, sight_range: 1.5, sight_angle: 60, health: 3}
look: {coat: "#d9a441", hat: hood, weapon: rifle, size: 0.85}
states:
  Hide: {do: face_waypoint}
  Walk: {do: {walk_to: the target}}
  Count: {do: stand, say: ["Score: two hits!", "Score: two dents!"]}
  Return: {do: follow_route, body: {walk_speed: 2.4}}
  Freeze: {do: flinch, alert: true}
  Revenge:
    do: [retaliate, shoot]
    alert: true
    body: {sight_range: 9}
    color: "#cc8cf0"
    say: "You did that on purpose!"
rules:
  - {id: come_out, from: Hide, when: signal clear, to: Walk}
  - {id: duck, from: Walk, when: hears_noise, to: Return, say: "Not yet! Not yet!"}
  - {id: count, from: Walk, when: arrived, send: score, to: Count}
  - {id: freeze, from: Count, when: hears_noise, to: Freeze}
  - {id: done, from: Count, after: 4s, to: Return}
  - {id: grudge, from: Freeze, when: hurt, send: fight, to: Revenge}
  - {id: missed, from: Freeze, after: 1s, to: Return}
  - {id: shelter, from: Return, when: at_waypoint, send: safe, to: Hide, say: "Safe!"}
