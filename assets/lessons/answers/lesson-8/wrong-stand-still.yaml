# Fails: On the way to the well
name: Otto
states:
  Sit: stand
