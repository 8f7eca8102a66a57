# Anchors, aliases and merge keys.
states:
  &home Walk: follow_route
  Chase: &angry
    do: pursue
    alert: true
    say: &cries [Oi!, Halt!] # beside an anchor
  Fight:
    <<: *angry # beside a merge
    do: club
  Twin: *angry
  Rest: {do: rest, say: *cries}
groups:
  calm: &calm [*home, Rest]
rules:
  - &notice {from: *calm, when: sees_enemy, to: Chase, chance: 90%}
  - {<<: *notice, when: touched}
  - *notice
  - from: &fighting
      - Chase
      - Fight
    to: *home
  - {from: *fighting, when: hurt, to: Twin}
