level: depot
inputs:
  - go 1 6
  - 200 wait
  # Let Dog call everybody west, and go round them.
  - walk 2 5
  - until Dog Alert
  - run 1 9
  - run 4 12
  - run 13 12
  - run 17 14
  - go 19 2
  - go 24 2
  - go 22 11
  - until Able Normal
  - go 26 12
