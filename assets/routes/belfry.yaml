level: belfry
inputs:
  - go 20 7
  - 1 right throw
  - until Bertram Investigate
  - go 24 1
  - go 7 7
  - 1 left throw
  - until Agnes Investigate
  - go 3 1
  # The alarm rings. Swerve round the watch.
  - run 4 6
  - run 4 12
  - run 1 14
  - run 8 15
  - run 12 13
  - run 17 13
  - run 21 15
  - run 27 14
