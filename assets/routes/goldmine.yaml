level: goldmine
inputs:
  - go 2 1
  - go 23 1
  - go 24 10
  - go 25 7
