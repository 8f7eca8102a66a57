name: The Keep
extends: lockdown
start: Bribe
states:
  Bribe:
    goal: Find two purses for the porter
    do: {show: "Everybody you have met is here. Read each of them before you move."}
  Steal:
    goal: Take the castellan's purse
    do: {open: inner, show: "The porter looks the other way, and the keep is open."}
rules:
  - {id: bribed, from: Bribe, when: loot >= 2, to: Steal}
