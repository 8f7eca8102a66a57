# After Quake's grunts: the sight of an alerted comrade wakes him, and he waits
# a second before his first attack.
name: Grunt
extends: soldier
body: {walk_speed: 1.8, run_speed: 3.9, health: 4}
look: {coat: "#8a5a3a", hat: horns, weapon: axe, size: 1.15}
states:
  Wake: {do: pursue, alert: true, color: "#ffd966", say: ["Huh?", "Fight?", "Rargh!"]}
  Chase: {say: []}
rules:
  - {id: startle, to: Wake}
  - {id: notice, to: Wake}
  - {id: join, before: arrive, from: [calm, Search], when: sees_alarm, to: Wake}
  - {id: rally, before: arrive, from: [calm, Search], when: hears_shout, to: Wake}
  - {id: ready, from: Wake, after: 1s, to: Chase}
