version: 2
length: 1412
level: garrison
mode: deterministic
seed: 1
edits:
  - tick: 136
    rewire: {soldier: 1, rule: dusk, to: Sleep}
inputs:
  - 56 down right
  - 20 down
  - 60 right
  - 453 wait
  - 20 up
  - 28 up right
  - 28 down right
  - 20 down
  - 20 wait
  - 20 left
  - 20 wait
  - 20 down
  - 8 wait
  - 20 right
  - 20 down
  - 56 down right
  - 100 down
  - 80 up
  - 56 up right
  - 100 right
  - 56 down right
  - 80 right
  - 71 down
hashes:
  - 60 80e2fe18576a9ffb
  - 120 e97f695d1aa1160c
  - 180 89944c0706cc0457
  - 240 a4fbb8a03f05fae1
  - 300 2ea53578041ba5e1
  - 360 3ea6260e520dc555
  - 420 fc6ed6733194ad59
  - 480 61a516219162bd09
  - 540 577f7e61b2abc80d
  - 600 38617c9d067ea35b
  - 660 0925583c4bba6898
  - 720 24240dc79c4da95a
  - 780 f110ff847bd82742
  - 840 bcc9fe3a204cd039
  - 900 7fd7da2580ec6c97
  - 960 c2de6bc834dc28b0
  - 1020 49826f0b4975d400
  - 1080 cb6e728be18822b9
  - 1140 2c2358135e37acd1
  - 1200 6254d37a14fe8afa
  - 1260 9141efd70d38b37d
  - 1320 5a549ddbc2258d01
  - 1380 e167c929eb94057b
  - 1412 59412bdf03e8d035
