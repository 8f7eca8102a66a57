# A soldier who goes to look into noises and corpses.
name: Veteran
extends: soldier
look: {coat: "#5f7a3c", hat: kettle, weapon: sword}
states:
  Investigate: {do: investigate, say: ["What was that?", "Hm?", "Who's there?"]}
  Look: {do: look_around, say: ["Rats, probably.", "I know that trick."]}
groups:
  calm: [Investigate, Look]
rules:
  - {id: mourn, before: arrive, from: [Walk, Turn, Look], when: sees_corpse, to: Investigate}
  - {id: listen, before: arrive, from: [calm, Search], when: hears_noise, to: Investigate}
  - {id: reach, from: Investigate, when: at_spot, to: Look}
  - {id: shrug, from: Look, after: 2.7s, to: Turn}
