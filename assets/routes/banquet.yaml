level: banquet
inputs:
  - until Hugo Wait
  - rewire Hugo cry when at_waypoint
  - go 10 3
  - go 6 8
  - 4.5s wait
  - go 2 15
