level: citadel
inputs:
  - rewire Basil taste to Serve
  - go 1 1
  - 1 use
  - rewire Wick tend to Put out
  - go 22 1
  - rewire Milo listen to Look
  - go 13 15
  - 1 up
  - 1 throw
  - go 13 4
  - go 19 1
