# The README's animation, for `make demo`. tools/film/script.go explains the keys.

# The same chase in the two modes. With this seed, the dice give a search and then a miss.
- level: yard
  seed: 8
  steps:
    - {frames: 1, cut: true, keys: inspector}
    - {frames: 298, cut: true}
    - {frames: 1, cut: true, point: [348, 335]}
    - {frames: 1, cut: true, point: [348, 335], press: true} # on Hugo, so that the inspector stays with him
    - {frames: 469, cut: true} # until the level's hint has gone
    - {frames: 70, caption: "Each soldier is a state machine. The graph shows his mind."}
    - {frames: 80, keys: right}
    - {frames: 25, caption: "Deterministic mode: when he sees you, he always chases you."}
    - {frames: 10, keys: left run}
    - {frames: 110, keys: down left run}
    - {frames: 45}
    - {frames: 142, caption: "When he loses you, he always goes back to his route."}
    - {frames: 1, point: [330, 250]}
    - {frames: 94, keys: rewind, point: [440, 24], caption: "Rewind, and switch the mode."}
    - {frames: 12, keys: down left run, point: [440, 24], press: true}
    - {frames: 43, keys: down left run, point: [440, 24], caption: "Randomized mode: now he throws dice."}
    - {frames: 62}
    - {frames: 165, caption: "This time he searches for you. He can even miss you."}

# The first level of chapter two, as it goes if the player does nothing.
- level: gatehouse
  steps:
    - {frames: 365, cut: true}
    - {frames: 180, caption: "The gates open only while Otto rests. But he soon gets up."}

# The same level, with one arrow moved.
- level: gatehouse
  steps:
    - {frames: 311, cut: true}
    - {frames: 28, cut: true, keys: down right}
    - {frames: 54, cut: true, keys: right}
    - {frames: 66, keys: right, caption: "So come up behind him, and open his mind."}
    - {frames: 1, keys: use}
    - {frames: 1, point: [560, 360]}
    - {frames: 54, point: [560, 360]}
    - {frames: 48, point: [503, 104], caption: "Drag one arrow."}
    - {frames: 18, point: [503, 104], press: true}
    - {frames: 36, point: [610, 78], press: true}
    - {frames: 36, point: [720, 112], press: true}
    - {frames: 18, point: [720, 112], press: true}
    - {frames: 12, point: [720, 112]}
    - {frames: 130, point: [750, 460], caption: "Now the arrow from Rest leads back to Rest."}
    - {frames: 12, point: [750, 460]}
    - {frames: 12, point: [750, 460], press: true}
    - {frames: 1, point: [750, 460]}
    - {frames: 40, keys: down, caption: "He never gets up, and you walk out."}
    - {frames: 56, keys: down right}
    - {frames: 38, keys: down}
    - {frames: 42, keys: down, cut: true}
    - {frames: 164, cut: true} # until Bruno has turned away
    - {frames: 100, keys: right, cut: true}
    - {frames: 56, keys: up right}
    - {frames: 20, keys: up}
    - {frames: 20, keys: right}
    - {frames: 28, keys: up right}
    - {frames: 120, keys: up} # it stops before the win, which a filmed game cannot save
