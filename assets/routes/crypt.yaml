level: crypt
inputs:
  - go 9 2
  - go 10 15
  - go 25 2
  - go 29 9
