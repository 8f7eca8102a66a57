{
  "name": "Json",
  "states": {"Walk":"follow_route", "Chase": {"do": ["pursue"], "alert": true}},
  "rules": {"from": "Walk", "when": "sees_enemy", "to": "Chase"}
}
