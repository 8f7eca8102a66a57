level: ritual
inputs:
  - go 13 13
  - 26 strike
  - 48 taunt
  - go 3 9
  - 26 strike
  - 48 taunt
  - go 23 9
  - 26 strike
  - 48 taunt
  - 44 hop-left
  - go 13 1
