name: The Garden
extends: lockdown
states:
  Steal:
    do: {show: "Grass hides you. Veterans go to look into any noise, so throw a pebble{throw}."}
