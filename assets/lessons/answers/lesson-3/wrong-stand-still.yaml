# Fails: A thief who will not run
name: Otto
states:
  Idle: {}
