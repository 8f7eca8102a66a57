# The README's animation: be seen, hide in the grass, be missed, and strike.
level: yard
mode: randomized
seed: 29
inputs:
  - 40 wait
  - 99 right
  - 63 down right run
  - 42 left run
  - 151 down left run
  - 125 wait
  - 6 up right run
  - 46 up run
  - 30 strike
  - 14 up
  - 48 taunt
  - 30 wait
