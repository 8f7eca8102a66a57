# Fails: Otto sees a thief
name: Watchman
states:
  Idle: {}
