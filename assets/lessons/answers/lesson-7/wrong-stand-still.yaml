# Fails: Three pebbles
name: Otto
states:
  Idle: {}
