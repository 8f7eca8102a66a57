# Fails: The thief falls
name: Otto
states:
  Idle: {}
