package diagram

import (
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
)

func BenchmarkLayout(b *testing.B) {
	for _, machine := range []struct {
		name  string
		table *fsm.Table
	}{
		{"soldier", builtIn(b, "soldier")},
		{"veteran", builtIn(b, "veteran")},
		{"watchman", watchman(b)},
		{"50 states", randomMachine(b, 50, 100, 1)},
		{"256 states", randomMachine(b, fsm.MaxStates, fsm.MaxRules, 1)},
	} {
		g, pinned := Whole(machine.table, fsm.Randomized), workbench
		pinned.Pins = g.Layout(workbench).Pins()
		for name, o := range map[string]Options{"automatic": workbench, "pinned": pinned} {
			b.Run(machine.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					g.Layout(o)
				}
			})
		}
	}
}
