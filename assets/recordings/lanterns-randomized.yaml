version: 2
length: 1446
level: lanterns
mode: randomized
seed: 1
edits:
  - tick: 144
    rewire: {soldier: 1, rule: relight, to: Snuff}
inputs:
  - 20 right
  - 56 down right
  - 40 down
  - 28 down right
  - 489 wait
  - 28 down left
  - 28 down right
  - 80 right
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
  - 180 7655ae850fb26d50
  - 240 87768d6f291420a2
  - 300 b742bf14cb552f44
  - 360 e394ccf68234982c
  - 420 d69b80fbef733bb0
  - 480 3eeaab8b7b1ea28c
  - 540 9c6dfcf6e475c58b
  - 600 888e239ec3851594
  - 660 2b5e7dc17a13f041
  - 720 7c9ca810aea70359
  - 780 871a55d758ef4e6d
  - 840 333f71f65d490471
  - 900 d8fcee7e1bb3c895
  - 960 44c73a50b5cd0502
  - 1020 aee296e6bcc5298c
  - 1080 8075a07d814de4af
  - 1140 d97c7a491bfc0ffd
  - 1200 9cae2125584b6d8a
  - 1260 99619118db0e0c7f
  - 1320 ec5e283bbab6eb59
  - 1380 a5db8130705d5923
  - 1440 e7f25031f600437b
  - 1446 8a12ef55c55259ec
