# Fails: A thief at the door
name: Otto
states:
  Idle: {}
