version: 2
length: 1759
level: shrine
mode: deterministic
seed: 1
edits:
  - tick: 88
    rewire: {rule: theft, when: lit candle}
inputs:
  - 60 right
  - 28 up right
  - 1 wait
  - 100 up
  - 40 left
  - 28 up left
  - 1 use
  - 28 down right
  - 160 right
  - 120 up
  - 120 down
  - 28 down right
  - 40 down
  - 84 down right
  - 20 right
  - 1 use
  - 560 wait
  - 80 up
  - 40 right
  - 80 up
  - 20 right
  - 60 up
  - 28 up right
  - 32 right
hashes:
  - 60 0bac627b3e2e9ee1
  - 120 90cab071cda746ac
  - 180 9a3d2fc24eb9044f
  - 240 6df87d3277f992d3
  - 300 e062feb4ae1f1392
  - 360 b4599bab5e933291
  - 420 fb2c049382965f74
  - 480 59f61369c8489d19
  - 540 b0ee804ee9f57e90
  - 600 0aa73575817aa818
  - 660 8d25d44d69fd6c71
  - 720 e29358c127138009
  - 780 ff72de8bec734ded
  - 840 1f9111270a83c696
  - 900 99188e2544b7afc9
  - 960 8e748cd86c2e3137
  - 1020 ee82026d2527ee15
  - 1080 4c8c2ee01fab773b
  - 1140 33ffd49a225a3b0b
  - 1200 ac35ed689a367a26
  - 1260 0abb1bfee8eceff8
  - 1320 4f2dffee65800dd7
  - 1380 bf889986edf52325
  - 1440 ecb7d46fc8fa2c42
  - 1500 ae3b336537f5455e
  - 1560 f965a7511c3481ff
  - 1620 03645019f99a6037
  - 1680 a82e66fa26d32c2b
  - 1740 22347896c6c4ac43
  - 1759 4abc4acce48c4de2
