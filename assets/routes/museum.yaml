level: museum
inputs:
  - walk 6 7
  - walk 9 9
  - 240 wait
  - walk 13 8
  - 120 wait
  - run 14 6
  - run 14 8
  - 240 wait
  - walk 19 9
  - 60 wait
  - run 22 8
  - 120 wait
  - run 22 6
  - run 26 10
