version: 2
length: 1996
level: banquet
mode: randomized
seed: 1
edits:
  - tick: 210
    rewire: {soldier: 1, rule: cry, when: at_waypoint}
inputs:
  - 122 wait
  - 28 up left
  - 40 left
  - 20 up
  - 1 wait
  - 20 down
  - 568 wait
  - 20 up
  - 96 wait
  - 28 up left
  - 60 up
  - 40 left
  - 56 down left
  - 280 left
  - 100 down
  - 60 right
  - 270 wait
  - 40 left
  - 56 down left
  - 91 down
hashes:
  - 60 04d1530b8d4dce9b
  - 120 a7e14f14c2bdd7f7
  - 180 c1de86a68befa30c
  - 240 7f5367326aa14e5d
  - 300 0cece16506f22e2f
  - 360 4d3ee690c6ae7022
  - 420 641598e52a8bd6e3
  - 480 87d786913166347c
  - 540 c0fb1cafa3a7e80a
  - 600 19b9635cfccb9baf
  - 660 4f810270de340f1b
  - 720 72fdc800b809fcd5
  - 780 85bc535eb9a06212
  - 840 f0692cfaf7ca14c9
  - 900 95d145d904b5f137
  - 960 b2663e78379369fa
  - 1020 cea052bee06da7ce
  - 1080 393da25c71a82bc7
  - 1140 b1aa372447aff9b8
  - 1200 60d6c4feb29e5377
  - 1260 8d250b1273222a1d
  - 1320 ba50ede59255835d
  - 1380 6bebc63ec68d8e89
  - 1440 4427ee439eefb1a3
  - 1500 f901ee289fd0410e
  - 1560 711b8e7fd8918072
  - 1620 e831d2c8bc4d8aa7
  - 1680 acad899011d8b212
  - 1740 320a67d99340d106
  - 1800 0b3953acad3a0fe5
  - 1860 8e83f8ef99841a9d
  - 1920 f7a37dd549dd76a8
  - 1980 9ad7ded0218bcd77
  - 1996 34b6c09afd577aeb
