name: The Manor
extends: goldmine
states:
  Steal:
    do: {show: "A warden goes back to what he was doing. Wake one with a pebble{throw}, and he dozes off where it fell."}
