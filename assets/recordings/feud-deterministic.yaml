version: 2
length: 2120
level: feud
mode: deterministic
seed: 1
edits:
  - tick: 244
    rewire: {soldier: 1, rule: get_up, when: signal score}
inputs:
  - 60 wait
  - 20 up
  - 84 up right
  - 80 right
  - 1 wait
  - 40 left
  - 28 down left
  - 20 left
  - 1055 wait
  - 140 up right
  - 60 right
  - 40 up
  - 28 up left
  - 100 left
  - 200 right
  - 56 up right
  - 80 right
  - 28 down
hashes:
  - 60 b631e71b55fc8d5c
  - 120 d18e4ac79092adb9
  - 180 3227424f9f00aa75
  - 240 c66d775b4c36692d
  - 300 550d362c297d1e94
  - 360 3ecdedeef4be4c92
  - 420 1b24f735c1c577f3
  - 480 9e2a87ae6ddb4738
  - 540 8591cccb87c0d86a
  - 600 f5929cb8a8be6d88
  - 660 944fe54051d2a40e
  - 720 7c5b7aea83a16541
  - 780 b311e5592250d866
  - 840 e406d012a94c368b
  - 900 89be5c6322645bed
  - 960 a6aab27f34dbc4b2
  - 1020 437ba2e8317b345d
  - 1080 401430cc8eb066c9
  - 1140 09c1f4b9ceeff89a
  - 1200 a2883b6ca7b665ff
  - 1260 468c500a7ec02582
  - 1320 ac7aec1ce03a0f25
  - 1380 9343e756506f4f09
  - 1440 4ce524e508973c24
  - 1500 b3d792db1b8d028c
  - 1560 858e0fedf2fbe4f7
  - 1620 c8b04da99ed85e25
  - 1680 1a16b580c32ccaeb
  - 1740 5cb38fba5388b1bf
  - 1800 f1d16eb830e1ccf1
  - 1860 ab84888ae1af6c2b
  - 1920 42617d380a2d4f2c
  - 1980 5f3f84aab3978661
  - 2040 cbca7d1d5d2e2e5e
  - 2100 eb4fbaf1d27bceed
  - 2120 406f0d108200cefc
