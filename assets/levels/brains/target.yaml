# A captured knight in very good armour. He is of another side, so the marksman shoots at him.
name: Target
side: prisoners
body: {sight_range: 0, health: 1000000}
look: {coat: "#9db4d6", hat: plume, weapon: sword, size: 1.25}
states:
  Pose: stand
  Brace: {do: flinch, alert: true}
rules:
  - {id: boast, from: Pose, when: signal score, say: ["I felt nothing.", "Fine armour, this."]}
  - {id: brace, from: [Pose, Brace], when: hears_noise, to: Brace}
  - {id: relax, from: Brace, after: 1s, to: Pose}
