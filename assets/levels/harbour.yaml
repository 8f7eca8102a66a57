name: The Harbour
extends: lockdown
states:
  Steal:
    do: {show: "Riflemen see far, and across water. But they tire, and a resting man sees little."}
