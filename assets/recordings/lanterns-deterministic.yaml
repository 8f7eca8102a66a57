version: 2
length: 1446
level: lanterns
mode: deterministic
seed: 1
edits:
  - tick: 144
    rewire: {soldier: 1, rule: relight, to: Put out}
inputs:
  - 20 right
  - 56 down right
  - 40 down
  - 28 down right
  - 517 wait
  - 20 down
  - 28 down right
  - 60 right
  - 56 up right
  - 56 down right
  - 20 down
  - 28 down right
  - 60 right
  - 28 down right
  - 60 right
  - 20 up
  - 40 right
  - 160 wait
  - 60 up
  - 56 up right
  - 33 right
hashes:
  - 60 9a3544d05229524e
  - 120 e461a149251320f9
  - 180 112d9e030aa91b2f
  - 240 5d129e0188a6fa5b
  - 300 d72a42ac887a108b
  - 360 09933ef4d1cf4550
  - 420 208a4c72f039b39a
  - 480 2d12bb33fa49ace9
  - 540 ce7e9557aa52a7b7
  - 600 4645a0690e04514c
  - 660 e59b299fafe39bb5
  - 720 48fe18d6af41e56e
  - 780 c14c35249a94a9c6
  - 840 5b23fd7e5b6cf595
  - 900 acf78290424e364c
  - 960 7976d3ea01463fe8
  - 1020 7ee693a947a381e4
  - 1080 0ad15631b17664b9
  - 1140 ba65eb580c6f4842
  - 1200 c386beefd1ea018e
  - 1260 cbf1309eec7332fd
  - 1320 c5caa289ec02606d
  - 1380 bd835ea6cd5de442
  - 1440 4cb82a5ad7c3dd62
  - 1446 ec8d8af29fa61b4b
