level: lanterns
inputs:
  - go 4 6
  - rewire Lucius relight to Snuff
  - go 27 6
