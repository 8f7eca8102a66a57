version: 2
length: 2120
level: feud
mode: deterministic
seed: 1
edits:
  - tick: 244
    rewire: {soldier: 1, rule: get_up, when: signal score}
inputs:
  - 60 wait
  - 20 up
  - 84 up right
  - 80 right
  - 1 wait
  - 40 left
  - 28 down left
  - 20 left
  - 1055 wait
  - 140 up right
  - 60 right
  - 40 up
  - 28 up left
  - 100 left
  - 200 right
  - 56 up right
  - 80 right
  - 28 down
hashes:
  - 60 2d349089a8292dc9
  - 120 2034d50581268ce4
  - 180 bcc194f3eab789ea
  - 240 7cd9cb4b1ba071d6
  - 300 179ae6d1a76c0ad8
  - 360 9e2dc83e8e8dcef2
  - 420 d9e0a6b6274f2898
  - 480 c1df21a49001fe82
  - 540 a866e7af12d1e3d1
  - 600 e4331260ad1e9e03
  - 660 b642d11c2fa7ca31
  - 720 7648677cb2f32407
  - 780 bf5b404dde915836
  - 840 7cd079ac2389786a
  - 900 c4590aa08de2b22e
  - 960 ecd5f5320129a9d1
  - 1020 ee066e95a41cf209
  - 1080 4c6681aaf60c088b
  - 1140 f4dd6096580b75a4
  - 1200 531b69498d6fde41
  - 1260 baf06e5294b79cea
  - 1320 48d38dc814f0a1a5
  - 1380 4124fee92361b84f
  - 1440 0be2db4fca56c648
  - 1500 a4df05ec602a6cda
  - 1560 5607a141e693b9d2
  - 1620 be8484bdbdb48cbc
  - 1680 53cc99c0468e4325
  - 1740 debf06a2a7398366
  - 1800 df676f3f9a7f0897
  - 1860 61a6a9e664af8907
  - 1920 af1613fbed851e1c
  - 1980 f6287dfbd2669083
  - 2040 04aa0837063a9b8a
  - 2100 85b9069551857c42
  - 2120 d083da7828adec39
