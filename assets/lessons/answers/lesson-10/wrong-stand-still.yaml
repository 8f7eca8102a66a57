# Fails: The thief who jumps back
name: Otto
states:
  Idle: {}
