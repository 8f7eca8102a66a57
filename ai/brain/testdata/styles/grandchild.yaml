extends: child.yaml
rules:
  id: run # beside the only rule
  chance: 9/10