version: 1
length: 900
level: yard
brain: keen.yaml
mode: deterministic
seed: 1
files:
  keen.yaml: |
    extends: soldier
    body: {sight_range: 12}
inputs:
  - 60 up
  - 840 wait
hashes:
  - 60 0b1790bebd40292c
  - 120 7999749443100c22
  - 180 59f4d06a3c59a52c
  - 240 c08dc6c1b6df95f2
  - 300 22ec05f5c791ce2d
  - 360 b4194b63897cce18
  - 420 edfb4819d9c649bf
  - 480 4fe3a3dc27c9e42e
  - 540 68bf85905173f58a
  - 600 0fb1c028e4f4020a
  - 660 a70b230402302c3b
  - 720 f83a80a26dbc5117
  - 780 da3bae978d2e4415
  - 840 205b9a308cbc40c4
  - 900 a1a7e7b8d4439f7a
