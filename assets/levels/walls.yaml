name: The Old Town
extends: lockdown
states:
  Steal:
    do: {show: "If he sees you, run{run} round a corner. With dice on{mode}, a coin decides whether he searches."}
