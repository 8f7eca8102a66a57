kind: level
name: The Sandbox
states:
  Play:
    goal: Place soldiers, and see what they do
    do: {show: "Pick a brain below, then click out his route. One point makes a post."}
