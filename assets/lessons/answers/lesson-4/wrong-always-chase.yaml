# Fails: The thief falls
name: Otto
states:
  Chase: pursue
