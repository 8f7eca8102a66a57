kind: level
name: The Sandbox
states:
  Play:
    goal: Place soldiers, and see what they do
    do: {show: "Pick a brain below, then mark his route on the map. One point makes a post."}
