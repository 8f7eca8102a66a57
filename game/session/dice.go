package session

import (
	"fmt"
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Die is one chance or weight of the inspected brain, as a slider shows it.
type Die struct {
	Label string
	Odds  float64
	Count replay.Count
	Rule  int // its index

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
	for index, rule := range table.Rules {
		name, count := RuleName(&rule), func(state string) replay.Count {
			return s.Run.Tally.Of(replay.Result{Role: role, Rule: rule.Label, State: state})
		}
		if rule.Chance != nil {
			dice = append(dice, Die{Label: "Miss " + name, Odds: 1 - rule.Chance.Odds, Count: count(""), Rule: index})
		}
		var weights []float64
		for _, target := range rule.Targets {
			weights = append(weights, target.Share)
		}
		for i, target := range rule.Targets {
			state := table.NameOf(target.State)
			if i > 0 || len(weights) > 2 {
				dice = append(dice, Die{fmt.Sprintf("%s on %s", state, name), target.Share, count(state), index, weights, i})
			}
		}
	}
	return dice
}

// Moved returns the die's rule with its slider at other odds. The other weights of
// the rule share the rest as they did before.
func (die Die) Moved(rule fsm.Rule, odds float64) fsm.Rule {
	odds = min(max(odds, 0), 1)
	if die.weights == nil {
		chance := *rule.Chance
		chance.Odds = percent(1-odds) / 100
		rule.Chance = &chance
		return rule
	}
	rule.To = slices.Clone(rule.To)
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
		rule.To[i].Weight = percent(weight)
	}
	return rule
}

// percent keeps two decimals, so that the text stays easy to read.
func percent(share float64) float64 { return math.Round(share*10_000) / 100 }
