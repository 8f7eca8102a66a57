level: garden
inputs:
  - go 6 15
  - go 22 14
  - go 17 8
  # From the grass, lure Aldous out of the back door.
  - 1 up throw
  - until Aldous Investigate
  - go 16 6
  - go 29 2
