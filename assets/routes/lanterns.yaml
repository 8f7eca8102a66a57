level: lanterns
inputs:
  - go 4 6
  - rewire Lucius relight to Put out
  - go 27 6
