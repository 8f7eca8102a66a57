level: feud
inputs:
  - rewire Fritz get_up when signal score
  - go 4 11
  - until Bruno Step in
  - 8s wait
  - go 12 6
  - go 6 3
  - go 22 3
