version: 2
length: 1973
level: yard
mode: deterministic
seed: 1
inputs:
  - 120 up
  - 112 up right
  - 20 right
  - 128 wait
  - 20 left
  - 8 wait
  - 20 down
  - 28 wait
  - 56 up right
  - 100 right
  - 160 wait
  - 80 right
  - 28 up right
  - 40 right
  - 272 wait
  - 28 down right
  - 80 down
  - 28 down left
  - 20 down
  - 56 down right
  - 60 down
  - 80 left
  - 28 down right
  - 20 down
  - 40 right
  - 128 wait
  - 40 right
  - 140 up
  - 33 right
hashes:
  - 60 0b1790bebd40292c
  - 120 ef5d6bfbeb596efd
  - 180 efe149b75b0594e3
  - 240 8fe96b21bd0b825d
  - 300 b1dc0423d32452a3
  - 360 f992131ae13486bb
  - 420 345ee27378fea3e8
  - 480 b87855dfabe918d7
  - 540 7d82477204da097a
  - 600 731de36f7a4f0099
  - 660 d40a9eb628462b8b
  - 720 5c7b815df9558ae9
  - 780 f6386d4b895b31eb
  - 840 30a67afeea3d4b19
  - 900 5cc6e11a1e4d4782
  - 960 21c04f4ae38aa044
  - 1020 344aa5dcefe27899
  - 1080 0fd31566258a41e3
  - 1140 183f422fb9dd433a
  - 1200 d356b566729cbd0b
  - 1260 80a13011689ff565
  - 1320 44e9952a7c36aeaf
  - 1380 5a915f4ee49b2308
  - 1440 9d7b2a295f5d3b93
  - 1500 14eeec50ad3b6110
  - 1560 14810d391dbc5eb2
  - 1620 1c89af10ef7b9ea3
  - 1680 133b74268c880d7f
  - 1740 555840d70849d6aa
  - 1800 3e5692d4926a75ca
  - 1860 2f76f3490789d72d
  - 1920 afd3f3b9d0f009ea
  - 1973 5d8c84c68d31eb23
