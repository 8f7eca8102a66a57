package world

import (
	"errors"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

func (c Cast) checkOffers(l *level.Level, offers wiredBrains) (problems problem.List) {
	type pair struct {
		offer string
		brain compiledBrain
	}
	faults := map[pair]error{} // since many soldiers may have the same offer
	areas := l.AreaNames()
	for wiring, brains := range offers {
		for _, offer := range wiring.Offers {
			var fault error
			for _, b := range brains {
				var known bool
				fault, known = faults[pair{offer, b}]
				if !known {
					fault = c.tryOffer(l, areas, offer, b)
					faults[pair{offer, b}] = fault
				}
				if fault == nil {
					break
				}
			}
			if fault != nil {
				problems.Add(wiring.At.Warnf("offers: %v", fault))
			}
		}
	}
	return problems
}

// tryOffer says why a brain cannot read a condition, or why that can never change in this level.
// It gives the brain a single rule with the condition, and checks that as any rule is checked.
func (c Cast) tryOffer(l *level.Level, areas []string, text string, b compiledBrain) error {
	offer, err := ParseOffer(text, b.table)
	if err != nil || offer.After != (fsm.Span{}) {
		return err
	}
	here := problem.Place{File: "the offer"}
	file := *b.file
	file.Rules = []fsm.Rule{{
		ID: "offered", From: []string{fsm.Any}, When: []string{text},
		To: []fsm.Outcome{{State: file.States[0].Name, Weight: 1}}, Places: fsm.Places{{}: here},
	}}
	table, err := Compile(&file, l)
	if err != nil {
		return err
	}
	doubts := slices.Concat(table.Warnings, c.checkNames(areas, table), c.checkSignals(table))
	if file.Kind == brain.Level {
		doubts.Add(checkLamps(l, table)...)
	}
	for _, p := range doubts {
		if p.Place == here {
			return errors.New(strings.TrimPrefix(p.Message, "rule offered never fires: "))
		}
	}
	return nil
}
