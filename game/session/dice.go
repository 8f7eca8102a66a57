package session

import (
	"fmt"

	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Die is one chance or weight of the inspected brain, as a slider shows it.
type Die struct {
	Label string
	Odds  float64
	Count replay.Count

	weights []float64 // of all the rule's outcomes; nil for a chance
	outcome int
}

// Dice returns those of the inspected brain. A chance is shown as its miss. Of
// two weights only the second is shown, since the first is the rest.
func (s *Session) Dice() (dice []Die) {
	if s.Inspected == world.ThePlayer {
		return nil
	}
	w := s.World()
	table, _ := w.Mind(s.Inspected)
	role := replay.RoleOf(w, s.Inspected)
	for _, rule := range table.Rules {
		name, count := RuleName(&rule), func(state string) replay.Count {
			return s.Run.Tally.Of(replay.Result{Role: role, Rule: rule.Label, State: state})
		}
		if rule.Chance != nil {
			dice = append(dice, Die{Label: "Miss " + name, Odds: 1 - rule.Chance.Odds, Count: count("")})
		}
		var weights []float64
		for _, target := range rule.Targets {
			weights = append(weights, target.Share)
		}
		for i, target := range rule.Targets {
			state := table.NameOf(target.State)
			if i > 0 || len(weights) > 2 {
				dice = append(dice, Die{fmt.Sprintf("%s on %s", state, name), target.Share, count(state), weights, i})
			}
		}
	}
	return dice
}

// SetOdds moves a die's slider. The other weights of its rule share the rest as
// they did before.
func (s *Session) SetOdds(die Die, odds float64) error {
	odds = min(max(odds, 0), 1)
	edit := replay.Edit{Role: die.Count.Role, Rule: die.Count.Rule, Chance: 1 - odds}
	for i, weight := range die.weights {
		rest := 1 - die.Odds
		switch {
		case i == die.outcome:
			weight = odds
		case rest > 0:
			weight = weight / rest * (1 - odds)
		default:
			weight = (1 - odds) / float64(len(die.weights)-1)
		}
		edit.Weights = append(edit.Weights, weight)
	}
	return s.Edit(edit)
}
