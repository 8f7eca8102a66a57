level: yard
inputs:
  - go 7 5
  - go 18 3
  - go 19 14
  - go 26 9
