level: walls
inputs:
  - go 3 14
  - go 20 15
  - go 23 2
  - go 27 9
