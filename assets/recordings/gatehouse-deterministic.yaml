version: 2
length: 1155
level: gatehouse
mode: deterministic
seed: 1
edits:
  - tick: 459
    rewire: {soldier: 1, rule: get_up, to: Rest}
inputs:
  - 311 wait
  - 28 down right
  - 120 right
  - 1 wait
  - 40 down
  - 56 down right
  - 80 down
  - 164 wait
  - 100 right
  - 56 up right
  - 20 up
  - 20 right
  - 28 up right
  - 131 up
hashes:
  - 60 fba9180f7c09f137
  - 120 cc2bffdcb846758a
  - 180 0f919776bb3dc452
  - 240 cd8548a98c728a16
  - 300 3999cb019a01446f
  - 360 e6f5d695b4aaf1c9
  - 420 66a231a2a0dba4a3
  - 480 1b237e4a2895a4b6
  - 540 342b128f7fe08207
  - 600 d0ba6384cd27f5d3
  - 660 4ebf7c3ee3b93629
  - 720 09f0349b4d8293ad
  - 780 b760289de1b9a813
  - 840 bfdcc79e9f68738b
  - 900 4104924d26823039
  - 960 268790fc6bc874e9
  - 1020 a106e9374c7be7a9
  - 1080 b699faffa0f7772a
  - 1140 d32573db2c9a1095
  - 1155 417f12b10f190cce
