name: The Crypt
extends: lockdown
states:
  Steal:
    do: {show: "Lurkers are nearly blind, but they hear a running step and are as fast as you. Walk."}
