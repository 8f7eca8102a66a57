name: The Barracks
extends: lockdown
states:
  Steal:
    do: {show: "A sentry needs a moment before he shouts. A grunt joins any alarm that he sees."}
