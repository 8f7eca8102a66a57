level: barracks
inputs:
  - go 6 5
  - go 18 2
  - go 24 15
  - go 31 9
