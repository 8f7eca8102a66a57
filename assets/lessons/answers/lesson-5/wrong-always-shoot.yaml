# Fails: Tired feet
name: Hugo
states:
  Shoot: {do: shoot, alert: true}
