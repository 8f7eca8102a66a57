level: shrine
inputs:
  - rewire level theft when lit the candle
  - go 2 6
  - 1 use
  - go 11 6
  - go 11 1
  - go 16 12
  - 1 use
  - go 19 5
  - go 22 1
