version: 2
length: 1376
level: garrison
mode: deterministic
seed: 1
edits:
  - tick: 304
    rewire: {soldier: 1, rule: dusk, to: Sleep}
inputs:
  - 136 wait
  - 56 down right
  - 40 down
  - 20 right
  - 12 wait
  - 40 right
  - 401 wait
  - 60 down
  - 28 down right
  - 60 right
  - 80 down
  - 80 up
  - 56 up right
  - 100 right
  - 56 down right
  - 80 right
  - 71 down
hashes:
  - 60 59755a14844ac438
  - 120 4003ea106634ea8c
  - 180 e208a22dd3d80ba0
  - 240 720ca0153cd77413
  - 300 81a37652a68814a2
  - 360 9942faab5ab95c18
  - 420 777a05a6875a608b
  - 480 cc743e6a32b88b83
  - 540 bb077744b9fc2115
  - 600 31c77e289eb8334b
  - 660 07130bc9a6b9306c
  - 720 6ba5f8d60fce41e7
  - 780 70a9fd679c6e0b6e
  - 840 a0c5432089fd6126
  - 900 064478f3cc23602a
  - 960 3495e3a2b039ff13
  - 1020 5161a6b4619939bf
  - 1080 4a1448a7921b1228
  - 1140 665ec6b8d09eabe6
  - 1200 2ee29cec533756ed
  - 1260 0e871376dcf0e386
  - 1320 08926656d76a7516
  - 1376 2c2c39a1ce5b5e7a
