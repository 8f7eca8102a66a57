# After the miner in Mat Buckland's textbook. His needs choose his errands, a sneeze
# or a fight only interrupts them, and he and the cook send each other signals.
name: Miner
body: {walk_speed: 3, run_speed: 4.2, sight_range: 5, sight_angle: 120, health: 4}
look: {coat: "#a5652e", hat: kettle, weapon: axe, size: 1.1}
vars:
  gold: {start: 0, min: 0, max: 3}
  hunger: {start: 40, min: 0, max: 100}
states:
  Day:
    states:
      Dig: {do: {walk_to: seam}, color: "#ffd966", say: Back to work.}
      Bank: {do: {walk_to: bank}, color: "#3fd0a4", say: My pockets are full.}
      Home: {do: {walk_to: table}, say: I could eat a mule.}
      Eat: {do: rest, say: Dumplings!}
  Sneeze: {do: flinch, body: {sight_range: 0}, say: Achoo!}
  Fight: {do: club, alert: true, say: ["Hands off my gold!"]}
rules:
  - {id: appetite, from: Day, rate: {hunger: 4}}
  - {id: nugget, from: Dig, when: arrived, for: 1.5s, every: 1.5s, add: {gold: 1}}
  - {id: call, from: Home, when: in_area table, send: hungry, say: What's for supper?}
  - {id: notice, from: Day, when: sees_enemy, to: Fight}
  - {id: startle, from: Day, when: touched, to: Fight}
  - {id: resume, from: Fight, when: [not sees_enemy, not touched], for: 3s, to: previous}
  - {id: dust, from: Day, after: 8s..14s, to: Sneeze}
  - {id: bless, from: Sneeze, after: 1s, to: previous}
  - {id: full, from: Dig, when: gold >= 3, to: Bank}
  - {id: starving, from: Dig, when: hunger >= 80, to: Home}
  - {id: pay_in, from: Bank, when: arrived, for: 1.5s, set: {gold: 0}, to: Dig}
  - {id: supper, from: Home, when: signal supper, to: Eat}
  - {id: no_cook, from: Home, when: arrived, for: 12s, to: Eat, say: Cold beans again.}
  - {id: fed, from: Eat, after: 4s, set: {hunger: 0}, to: Dig}
