kind: trial
name: Counting
text: >
  One or two noises may be only rats. Three noises are a thief! A variable is a number that Otto remembers: an arrow can
  add to it, and another can ask about it. Make him run to the bell at every third noise.
hint:
  - Press + Variable. Which arrow does he take once for each noise? Select it, and press “+ set a variable”.
  - A new arrow to Ring can ask if the variable is at least 3. After the bell, he must count from 0 again.
  - "Walk to Listen: add 1 to the variable. Listen to Ring: when the variable is at least 3, and set it to 0."
level: pond.tmx
start: start-7.yaml
par: {states: 3, rules: 4}
allow:
  senses: [hears_noise, arrived]
  actions: [follow_route, face_spot, run_to]
  features: [after, variables]
cases:
  - name: Three pebbles
    inputs: [1 up throw, 2s wait, 1 throw, 2s wait, 1 throw]
    expect:
      - reaches: bell
        within: 8.5s
        advice: He needs a variable that goes up at each noise, and an arrow to Ring that asks about it.
      - never: does run_to
        within: 4.4s
        advice: He rings too soon. Each noise must add only 1, and he must wait for the third.
  - name: Two pebbles are only rats
    inputs: [1 up throw, 2s wait, 1 throw]
    expect:
      - never: does run_to
        within: 8s
        advice: There were only two noises. He must count noises, and not seconds.
      - in_order: [does face_spot, does follow_route]
        within: 8s
        advice: At a noise he should still listen for a moment, and then walk on.
  - name: Three more after the bell
    inputs: [1 up throw, 2s wait, 1 throw, 2s wait, 1 throw, 6s wait, 1 throw, 2s wait, 1 throw, 2s wait, 1 throw]
    expect:
      - never: does run_to
        from: 9s
        within: 14.4s
        advice: He still remembers the old noises. After the bell, he must count from the beginning.
      - reaches: bell
        from: 14.4s
        within: 18.5s
        advice: He should ring again at the sixth noise. After the bell, he must count from the beginning.
