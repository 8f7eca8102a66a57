# Fails: Tired feet
name: Hugo
states:
  Rest: rest
