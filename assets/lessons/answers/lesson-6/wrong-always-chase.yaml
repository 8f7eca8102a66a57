# Fails: The thief who knows the rounds
name: Otto
states:
  Fight: club
