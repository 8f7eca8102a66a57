level: village
inputs:
  - go 7 2
  - go 10 13
  - go 21 2
  - go 26 1
  # Scare Quill, so that he fetches the sergeant away from the gate.
  - walk 24 2
  - until Quill Fetch
  - run 21 7
  - until Sergeant Chase
  - 60 wait
  - go 27 11
