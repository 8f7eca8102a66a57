# His day and his night are each a routine of their own, and the whole garrison follows his signals.
name: Captain
start: Inspect
body: {walk_speed: 1.5, sight_range: 4, memory: 2s}
look: {coat: "#7a4fb5", hat: plume, weapon: rifle, size: 1.1}
states:
  Day:
    color: "#ffd966"
    states:
      Wake: {do: stand, say: "Rise and shine!"}
      Unlock: {do: {walk_to: the lock}, body: {walk_speed: 2.6}}
      Inspect: {do: follow_route}
  Night:
    color: "#8c9bf0"
    states:
      Lock: {do: {walk_to: the lock}, body: {walk_speed: 2.6}, say: "First, the lock."}
      Sleep: {do: {walk_to: his bed}, body: {walk_speed: 2.6, sight_range: 1.5}, sign: z, say: "Everybody to bed!"}
  Fire: {do: shoot, alert: true, say: "Intruder!"}
rules:
  - {id: rise, from: Wake, send: wake}
  - {id: bedtime, from: Sleep, send: bed}
  - {id: startle, from: any, when: touched, to: Fire}
  - {id: notice, from: any, when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: previous}
  - {id: dusk, from: Day, after: 13s, to: Night}
  - {id: dawn, from: Night, after: 14s, to: Day}
  - {id: unlock, from: Wake, when: signal ready, to: Unlock}
  - {id: unlocked, from: Unlock, when: arrived, send: unlock, to: Inspect, say: "Open for the day."}
  - {id: locked, from: Lock, when: arrived, send: lock, to: Sleep}
layout:
  Wake: [0, 0]
  Unlock: [0, 115]
  Inspect: [0, 230]
  Lock: [325, 0]
  Sleep: [325, 115]
  Fire: [325, 310]
