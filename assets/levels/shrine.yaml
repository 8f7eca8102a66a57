# The player reads and rewires this brain at the altar, so it holds only the workings of the place.
# The hermit gives the hints.
kind: level
name: The Shrine
states:
  Asleep:
    goal: Ring the bell, and take the blue key
    do: {show: "This shrine has a mind of its own. Read it at the altar{use} before you touch the key."}
    color: "#8c9bf0"
  Awake: {goal: Take the blue key, do: {light: path}}
  Welcome: {goal: Take the blue key, do: {open: sanctum}}
  Wrath:
    goal: Escape through the crypt
    do: {close: sanctum}
    states:
      Glare: {do: {light: torches}, say: "The shrine is angry."}
      Hunt: {do: [{open: crypt}, {spawn: Guardian}]}
  Doom: {goal: The shrine has shut you in, do: lose}
rules:
  - {id: wake, from: Asleep, when: pulled bell, to: Awake}
  - {id: welcome, from: Awake, when: pressed step, to: Welcome}
  # With "has blue_key", the crypt would be drawn with a lock for that key.
  - {id: theft, from: Welcome, when: loot >= 1, to: Wrath}
  - {id: release, from: Glare, after: 2s, to: Hunt}
  - {id: trapped, from: Wrath, when: in_area sanctum, after: 6s, to: Doom}
