# He is blind and harmless. He gives the shrine's hints, which keeps them out of its own graph.
name: Hermit
body: {sight_range: 0}
look: {coat: "#c9c2a8", hat: hood, weapon: club, size: 0.9}
states:
  Pray: stand
rules:
  - {id: warn, from: Pray, when: level_in Awake, say: "The key is a trap, child."}
  - {id: riddle, from: Pray, when: not level_in Angry, after: 40s, every: 20s, say: "Only an angry shrine opens the crypt."}
  - {id: nudge, from: Pray, when: not level_in Angry, after: 70s, every: 20s, say: "Make it angry later, when you are ready."}
  - {id: regret, from: Pray, when: level_in Angry, say: "Now you have done it."}
