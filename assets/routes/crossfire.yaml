level: crossfire
inputs:
  - walk 13 8
  - 300 wait
  - walk 15 7
  - walk 26 7
  - 300 wait
  - walk 27 11
