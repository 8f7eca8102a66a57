version: 1
length: 1980
level: yard
mode: deterministic
seed: 1
inputs:
  - 384 wait
  - 112 up right
  - 100 up
  - 180 right
  - 56 up right
  - 136 wait
  - 20 right
  - 148 wait
  - 84 down right
  - 120 wait
  - 80 down
  - 52 wait
  - 20 down
  - 84 down left
  - 52 wait
  - 20 right
  - 28 down right
  - 60 right
  - 84 wait
  - 120 up
  - 40 right
hashes:
  - 60 432c2ff4efa2d835
  - 120 aacd243ffa939d00
  - 180 a6fb3a6a9495e9f3
  - 240 a490028a7cdc1652
  - 300 3a4d3f244c069a90
  - 360 0b39ad59f6a27f27
  - 420 3d2f1b400bafb96c
  - 480 5c04c1edd6731bd8
  - 540 09511adc811458fe
  - 600 e4ab60d679ec5245
  - 660 7b81f19f93952000
  - 720 841f08df9d131df8
  - 780 5dd75373a56051be
  - 840 418178baed304216
  - 900 bc18c40f6671126c
  - 960 177cd14a2e8c5215
  - 1020 11635a5d9a695b7d
  - 1080 8522f90c514c99df
  - 1140 7371adbf8a57134c
  - 1200 494e4dcb41f7bbaf
  - 1260 660ff92e422de6c4
  - 1320 8416839b34b67fe7
  - 1380 72c182c689d9cfe0
  - 1440 4239dcbde33a7442
  - 1500 b657c2280d88592c
  - 1560 252463ac38bdf4e5
  - 1620 95f2d01016d1630b
  - 1680 f2fba959fc0f5f8d
  - 1740 d150b26f103a444e
  - 1800 f99f56554c06c38a
  - 1860 c3488f8cdd4f8783
  - 1920 67aad79d497b96c0
  - 1980 736c39ba8225b1e7
