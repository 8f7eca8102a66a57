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
  - 60 2d349089a8292dc9
  - 120 2034d50581268ce4
  - 180 bcc194f3eab789ea
  - 240 7cd9cb4b1ba071d6
  - 300 179ae6d1a76c0ad8
  - 360 9e2dc83e8e8dcef2
  - 420 23d71e701d3bb270
  - 480 79b1118234de48a0
  - 540 dcd84921ad3b3419
  - 600 6e4c1a606640f920
  - 660 1487cb96670c78cc
  - 720 2ee237cd8be8c8d9
  - 780 b34c425bf42c7d7f
  - 840 e7d9e747773e8d9e
  - 900 3f6513774701397c
  - 960 807ec65592126138
  - 1020 bc8876b698011952
  - 1080 c55f986f2db11cb4
  - 1140 4e61b839dc165e25
  - 1200 fbb1b9f78a0889ec
  - 1260 79544367b4b9ddad
  - 1320 ca667dd7a45e02cc
  - 1380 5c328aaa913a69a9
  - 1440 d4f50505da81f997
  - 1500 031fb94fdcc09b2f
  - 1560 b2313355efed0a07
  - 1620 0be4d05178f55816
  - 1680 d585b8a4f158438d
  - 1740 16c5db9d5680e3aa
  - 1800 769739412a514784
  - 1860 ff213cc40a6b1f2f
  - 1920 cbefcf0fb693d0d2
  - 1980 c393167b8fbb584a
  - 2040 13ec7e9622612f33
  - 2100 0bd5aeaf672209fd
  - 2120 ed4aec733d8b2ddd
