version: 2
length: 1155
level: gatehouse
mode: randomized
seed: 1
edits:
  - tick: 459
    rewire: {soldier: 1, rule: get_up, to: Rest}
inputs:
  - 311 wait
  - 28 down right
  - 120 right
  - 1 wait
  - 40 down
  - 56 down right
  - 80 down
  - 164 wait
  - 100 right
  - 56 up right
  - 20 up
  - 20 right
  - 28 up right
  - 131 up
hashes:
  - 60 ddf8352701bde3b0
  - 120 613f606fb7631742
  - 180 166819f1e4c95086
  - 240 7e3ba3e81a838306
  - 300 2e5fe82ee7365f5b
  - 360 b68711ed487515e2
  - 420 f042ada5935dc262
  - 480 8996493611c1f0fa
  - 540 2b1c09885a59a6b9
  - 600 eb9940855daa3343
  - 660 fdc315461ffa7891
  - 720 f6785cef20e24602
  - 780 a2885732f594833f
  - 840 d8bf660b6476bed6
  - 900 21dba6bfdc6b4bca
  - 960 0d4a60ce4977ea18
  - 1020 39dd841acdd0426e
  - 1080 8d398c0bdfdec139
  - 1140 0052df7530a43c18
  - 1155 2f7a636c4d416469
