# A file in block style, with a comment wherever one fits.
---
name: Watchman   # beside the name
side: night watch

body:
    # above a figure
    walk_speed: 2 # beside a figure
    memory: 4 seconds

vars:
    noises: 0 # beside a short variable
    doubt:
        start: 0
        max: 100 # beside a limit

states: # beside the states
    # above a parent
    Calm:
        states:
            Walk: follow_route # beside a short state

            # above a child
            Turn:
                do: face_waypoint
    Combat: # beside a parent
        alert: yes
        start: Fight
        body:
            sight_angle: 140
        states:
            Chase:
                do:
                - pursue # beside an action
                # between actions
                - shout
                say:
                - 'Stop, thief!'
                - Halt, or else
            Fight:
                do: club
                goal: >- # beside folded text
                    Stay alive,
                    if you can
    Idle:
    Ring:
        do:
            run_to: bell
        say: a plain line
            that goes on
    # after the last state

groups:
    busy:
    - Combat
    - Ring # beside a member

rules:
# above the first rule
- id: count
  from: Calm # beside a source
  when: hears_noise
  add:
    noises: 1

# a heading

# above a rule
- from: any
  when:
  - sees_enemy
  - not doubt >= 100
  rate:
    doubt: 80/s
-   from: [busy, Idle]
    chance: 0.5
    retry: 2s
    to:
        Walk: 60% # beside a weight
        Turn: 40%
- # beside a dash
  id: ring
  before: count
  from: Calm
  when: noises >= 3
  to: Ring
# after the last rule

layout:
    Walk:
        x: 10
        y: 20
    Idle: [30, 40] # beside a place
...
# after the end
