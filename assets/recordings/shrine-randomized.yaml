version: 2
length: 1914
level: shrine
mode: randomized
seed: 1
edits:
  - tick: 88
    rewire: {rule: theft, when: lit the candle}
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
  - 28 down left
  - 128 wait
  - 40 right
  - 56 down right
  - 40 down
  - 40 right
  - 1 use
  - 360 wait
  - 40 left
  - 80 up
  - 20 right
  - 4 wait
  - 20 right
  - 104 wait
  - 20 down
  - 40 right
  - 28 up right
  - 120 up
  - 28 up right
  - 31 right
hashes:
  - 60 41bdac6de9f50bad
  - 120 6d213a0324d570f1
  - 180 e1eeeff095715d8d
  - 240 49ed0110abb8026f
  - 300 6e2dc0328a51dacb
  - 360 ba8cc183a0ce7300
  - 420 ca1ddc684a749fd3
  - 480 7f3702ba8de9ca17
  - 540 1c88be44c6e7c279
  - 600 2be526e7e8a37b69
  - 660 ca3363a80b011ccf
  - 720 ea6c1a65dc2fa913
  - 780 588a1881b6886438
  - 840 10f9b244c2652d1b
  - 900 68b0996d3d61e5b9
  - 960 3cca46ac4f00bef2
  - 1020 5b383f19193fe322
  - 1080 ecb68f03398c3e9e
  - 1140 967f5aa6bb1f1dc4
  - 1200 7a7c9f94966e1d48
  - 1260 4111465954d2baf3
  - 1320 104a7000eb21c03b
  - 1380 bdfe2fc5f234ead6
  - 1440 a37bee09ca65ef63
  - 1500 41c4acb2a5a1ad63
  - 1560 a822d195f6753da6
  - 1620 47c40b761ec2523f
  - 1680 051d068c7ba9a8d3
  - 1740 b7acd8ac13e1da8b
  - 1800 a64196a90ef87c4b
  - 1860 e54c9f4f52932e0a
  - 1914 3010842164cd4430
