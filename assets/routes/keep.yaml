level: keep
inputs:
  - go 4 2
  - go 39 4
  - 4 wait # the inner gate opens, and lets sight through
  - go 21 7
  - go 21 3
