# He marches to the door of the key room, where a thief ought to be shut in.
name: Guard
body: {walk_speed: 2.2, run_speed: 3.4, sight_range: 5}
look: {coat: "#6b7280", hat: horns, weapon: axe, size: 1.3}
states:
  March: {do: {walk_to: the plate}}
  Wait: {do: stand, say: ["Come out, thief.", "We can wait."]}
  Fight: {do: club, alert: true}
rules:
  - {id: startle, from: [March, Wait], when: touched, to: Fight}
  - {id: notice, from: [March, Wait], when: sees_enemy, to: Fight}
  - {id: lose, from: Fight, when: enemy_lost, to: March}
  - {id: arrive, from: March, when: arrived, to: Wait}
