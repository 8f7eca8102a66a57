kind: trial
name: The order of rules
text: >
  Each arrow is a rule, and has a number. When two rules are true together, only the one with the lower number is used.
  All of Otto's rules are right, but two of them are never used. Select an arrow, and press Earlier to give it a lower number.
hint:
  - Watch a red case, and see which arrow he takes out of Fight. Which other arrow was true at that moment?
  - A rule for a special case must come before the rule for the usual case.
  - Put Fight to Walk before Fight to Chase. Put Fight to Flee before Fight to Flinch.
level: round.tmx
start: start-4.yaml
par: {states: 5, rules: 8}
allow:
  senses: [sees_enemy, enemy_lost, in_reach, enemy_dead, hurt, health]
  actions: [follow_route, pursue, club, flinch, flee]
  features: [after]
cases:
  - name: The thief falls
    inputs: [0.4s wait, walk 11 2]
    expect:
      in_order: [does club, does follow_route]
      within: 6s
      advice: When the thief falls, Otto should walk on. Two rules of Fight are true at that moment, and the wrong one comes first.
  - name: Two blows are too many
    inputs: [0.4s wait, walk 11 2, until Otto club, 0.1s wait, 1 strike, 0.6s wait, 1 strike]
    expect:
      does: flee
      within: 4.5s
      advice: With 1 health left he should run away. Which other rule is true at the second blow?
  - name: One blow does not scare him
    inputs: [0.4s wait, walk 11 2, until Otto club, 0.1s wait, 1 strike]
    expect:
      in_order: [does flinch, does club]
      outcome: lost
      within: 6s
      advice: After one blow he should flinch, and then fight on. He needs both of the rules that ask if he “is hurt”.
