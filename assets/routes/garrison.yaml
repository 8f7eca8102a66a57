level: garrison
inputs:
  - rewire Victor dusk to Sleep
  - go 10 13
  - go 23 10
  - go 23 13
