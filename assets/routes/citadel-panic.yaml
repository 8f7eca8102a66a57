# Argus leaves the bridge for a moment, and then calls Brock away. The kitchen and the beacon are left alone.
level: citadel
inputs:
  - rewire Argus call to Stroll
  - rewire Argus go_back to Panic
  - go 22 1
  - go 1 1
  - 1 use
  - rewire Milo shrug to Look
  - go 13 15
  - 1 up
  - 1 throw
  - go 13 4
  - go 19 1
