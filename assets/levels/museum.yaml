name: The Museum
extends: lockdown
states:
  Steal:
    do: {show: "You must cross their cones. Do it far from them, and let their suspicion drain in between."}
