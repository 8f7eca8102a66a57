# Argus strolls off and never comes back, which frees the bridge and holds the plate down.
level: citadel
inputs:
  - rewire Argus call to Stroll
  - rewire Argus go_back to Stroll
  - go 22 1
  - rewire Basil ready when after 2s
  - go 1 1
  - 1 use
  - go 13 4
  - go 19 1
