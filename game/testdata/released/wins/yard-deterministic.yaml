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
  - 180 113baa27ef2a22ec
  - 240 a490028a7cdc1652
  - 300 3a4d3f244c069a90
  - 360 5dda7d9c06c0692b
  - 420 3d2f1b400bafb96c
  - 480 99c8c8bf8ae11c31
  - 540 f172ffbbe144724b
  - 600 f674ee612b2701b7
  - 660 7b81f19f93952000
  - 720 841f08df9d131df8
  - 780 5dd75373a56051be
  - 840 418178baed304216
  - 900 0e319447f53e19e9
  - 960 8f24e7f2939b7a70
  - 1020 2e373fef9fcc24f4
  - 1080 8522f90c514c99df
  - 1140 7371adbf8a57134c
  - 1200 494e4dcb41f7bbaf
  - 1260 660ff92e422de6c4
  - 1320 9e60e5c28dc2af30
  - 1380 993ecd9cd70f1f8d
  - 1440 3af4ad90aadde147
  - 1500 b657c2280d88592c
  - 1560 40b5248a4bbb117c
  - 1620 95f2d01016d1630b
  - 1680 444a04181f525e7d
  - 1740 d150b26f103a444e
  - 1800 f99f56554c06c38a
  - 1860 c3488f8cdd4f8783
  - 1920 70949306cf9d0955
  - 1980 736c39ba8225b1e7
