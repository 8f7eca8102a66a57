level: gatehouse
inputs:
  - until Otto Rest
  - rewire Otto get_up to Rest
  - go 11 11
  - go 20 0
