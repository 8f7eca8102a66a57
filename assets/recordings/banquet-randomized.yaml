version: 2
length: 2328
level: banquet
mode: randomized
seed: 1
edits:
  - tick: 230
    rewire: {soldier: 1, rule: cry, when: at_waypoint}
inputs:
  - 162 wait
  - 28 up left
  - 20 left
  - 20 up
  - 1 wait
  - 20 down
  - 108 wait
  - 20 up
  - 148 wait
  - 100 left
  - 40 up
  - 80 left
  - 412 wait
  - 220 left
  - 100 down
  - 60 right
  - 602 wait
  - 28 down left
  - 40 left
  - 60 down
  - 28 down left
  - 31 down
hashes:
  - 60 04d1530b8d4dce9b
  - 120 a7e14f14c2bdd7f7
  - 180 300a70c779c2ae63
  - 240 9c9c1da3b0fef03a
  - 300 6b7c5e42f096a83d
  - 360 a788c34eba972784
  - 420 dd32c279ec8c0b8b
  - 480 21dcce8e272972de
  - 540 ea1f1ad77f268924
  - 600 945569cdb9da9f69
  - 660 e12b7c71a702a96c
  - 720 ba1b42238e19e0fa
  - 780 d399dec0cfdfd661
  - 840 72eb7c7e973dc107
  - 900 9806c21db5182453
  - 960 fcf92f2bb0ee86e0
  - 1020 71bd61b5c439ba47
  - 1080 41983647553d4352
  - 1140 a8ab0a7d8c3dab70
  - 1200 5edebae219118486
  - 1260 6d61f914bd407970
  - 1320 1ade8255666aa794
  - 1380 36391f06aed6e91a
  - 1440 65c0bf78c6a9be2e
  - 1500 22417fc6a472798d
  - 1560 9e1dfb880dabf4d1
  - 1620 9129c1f57502d9a2
  - 1680 ccfb89e201bc7520
  - 1740 ba476330ade850d2
  - 1800 4efdfaee705ffb57
  - 1860 afe93dbcfcfec7f0
  - 1920 3dbdd05d11c69cd4
  - 1980 286478d3a369b4fc
  - 2040 864fc428d64825fc
  - 2100 0040ee408639ff9a
  - 2160 9bcebbff6c233536
  - 2220 9708fc2ff0917d09
  - 2280 7ab200f0547f2df3
  - 2328 6d99729b69451bdc
