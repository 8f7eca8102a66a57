# The player reads and rewires this brain at the altar, so it holds only the workings of the place.
# The hermit gives the hints.
kind: level
name: The Shrine
states:
  Asleep:
    goal: Ring the bell, and take the blue key
    do: {show: "This shrine has a mind of its own. Read it at the altar{rewire} before you touch the key."}
    color: "#8c9bf0"
  Awake: {goal: Take the blue key, do: {light: the path}}
  Welcome: {goal: Take the blue key, do: {open: the door}}
  Angry:
    goal: Escape through the crypt
    do: {close: the door}
    states:
      Warn: {do: {light: the torches}, say: "The shrine is angry."}
      Hunt: {do: [{open: crypt}, {spawn: guards}]}
  Doom: {goal: The shrine has shut you in, do: lose}
rules:
  - {id: wake, from: Asleep, when: pulled the bell, to: Awake}
  - {id: welcome, from: Awake, when: pressed the plate, to: Welcome}
  - {id: theft, from: Welcome, when: has blue key, to: Angry}
  - {id: release, from: Warn, after: 2s, to: Hunt}
  - {id: trapped, from: Angry, when: in_area the key room, after: 6s, to: Doom}
