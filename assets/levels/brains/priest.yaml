# He prays at three places in turn, and shoots from where he stands.
name: Priest
start: Crypt
body: {walk_speed: 1.8, sight_range: 5, sight_angle: 70, memory: 2s}
look: {coat: "#7a4fb5", hat: hood, weapon: rifle}
states:
  Crypt: {do: {walk_to: crypt}}
  Candle: {do: {walk_to: the candle}}
  Hall: {do: follow_route}
  Fire: {do: shoot, alert: true, say: ["Not in here!", "Shame on you!"]}
rules:
  - {id: startle, from: any, when: touched, to: Fire}
  - {id: notice, from: any, when: sees_enemy, to: Fire}
  - {id: lose, from: Fire, when: enemy_lost, to: previous}
  - {id: to_candle, from: Crypt, when: arrived, for: 1.5s, to: Candle, say: "May it stay shut."}
  - {id: to_hall, from: Candle, when: arrived, for: 1.5s, to: Hall}
  - {id: to_crypt, from: Hall, when: at_waypoint, for: 1.5s, to: Crypt}
