level: kennel
inputs:
  - until Fang Sleep
  - rewire Fang engage to Sniff
  - walk 5 5
  - until Fang Sniff
  - walk 9 5
  - 1s wait
  - walk 11 5
  - walk 12 6
  - walk 23 7
  - walk 23 10
  - walk 20 11
  - walk 16 10
  - walk 12 11
  - walk 6 14
  - 2s wait
