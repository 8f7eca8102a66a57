# Fails: On the way to the well
name: Otto
states:
  Chase: {do: pursue, alert: true}
