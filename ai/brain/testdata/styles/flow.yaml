# A file in flow style.
Name: 'Flow'
Vars: {fear: {Min: 0, Max: 10}, flag: true}
States: { # beside a brace
  Walk: follow_route, # beside a state
  # above a state
  Box: {States: {In: stand, Deeper: {States: {Deepest: , Other}}}},
  Ring: {Do: [run_to: bell, shout], Sign: ok?},
  "null": {Say: ["a, b", c]} # beside the last state
}
Groups: {all: [some, Ring], some: [Walk, Box,]}
Rules: [
  {From: all, When: [in_area: hall, not tired], To: "null"}, # beside a rule
  # above a rule
  {Id: 1st, From: any, After: 200..900ms,  # inside a rule
   To: {Walk: 1, previous: 2}},
  {From: [In, Ring], When: fear>3, Set: {flag: false}},
  # after the last rule
]
Layout: {walk: [1, 2], Ring: [3, 4]}
