level: harbour
inputs:
  - go 3 2
  - go 15 2
  - go 27 12
  - go 27 4
  - walk 29 4 # Dirk looks this way, but too late
