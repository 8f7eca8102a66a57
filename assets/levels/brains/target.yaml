# A captured knight in very good armour. He is of another side, so the marksman shoots at him.
name: Target
side: prisoners
body: {sight_range: 0, health: 1000000}
look: {coat: "#9db4d6", hat: plume, weapon: sword, size: 1.25}
states:
  Stand: stand
  Duck: {do: flinch, alert: true}
rules:
  - {id: boast, from: Stand, when: signal score, say: ["I am the target. I felt nothing.", "A target needs good armour."]}
  - {id: duck, from: [Stand, Duck], when: hears_noise, to: Duck}
  - {id: relax, from: Duck, after: 1s, to: Stand}
