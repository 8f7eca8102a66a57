level: yard
inputs: [600 wait]
