kind: trial
name: The nightmare
text: >
  Otto is too busy to notice thieves. Make him chase one from each of his five calm states, and count the arrows that this takes.
  Imagine fifty states! Then reach par with a box: one arrow from a box works in every state inside it.
hint:
  - First do it the long way, with five arrows to Chase. The four arrows to Listen are the same nightmare.
  - Select Fetch, and press + Box. Drag the other four calm states into the box, and press Tidy.
  - Draw one arrow from the box to Chase, and one from the box to Listen. Delete the nine arrows that they replace.
level: chores.tmx
start: start-8.yaml
par: {arrows: 9}
allow:
  senses: [sees_enemy, enemy_lost, hears_noise, arrived]
  actions: [walk_to, look_around, stand, face_spot, pursue]
  features: [after, nesting, previous]
cases:
  - name: On the way to the well
    inputs: [walk 9 6, 0.3s wait, walk 9 5, walk 9 6, walk 13 7]
    expect:
      - in_order: [does walk_to, does pursue]
        within: 2s
        advice: Fetch needs an arrow to Chase, for when he “sees the enemy”.
      - in_order: [does pursue, stops pursue]
        within: 7s
        advice: When he “has lost the enemy”, he must still go back to his work.
  - name: While he looks around
    inputs: [walk 12 6, 1.2s wait, walk 12 4]
    expect:
      in_order: [does look_around, does pursue]
      within: 3.9s
      advice: Look needs an arrow to Chase too, or a box around it that has one.
  - name: On the way back
    inputs: [walk 4 6, 3.3s wait, walk 4 5, 0.3s wait, walk 4 7]
    expect:
      in_order: [does look_around, does walk_to, does pursue]
      within: 6.2s
      advice: Carry needs an arrow to Chase too, or a box around it that has one.
  - name: While he sits
    inputs: [walk 1 6, 4.9s wait, walk 1 4]
    expect:
      in_order: [does stand, does pursue]
      within: 8.3s
      advice: Sit needs an arrow to Chase too, or a box around it that has one.
  - name: While he listens
    inputs: [1 left throw, walk 4 6, walk 4 5]
    expect:
      in_order: [does face_spot, does pursue]
      within: 2.4s
      advice: A noise must still lead to Listen. And Listen needs an arrow to Chase too, or a box around it that has one.
