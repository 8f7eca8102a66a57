package diagram

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
)

func TestDiceAddSearchAndOddsToTheSoldier(t *testing.T) {
	for mode, want := range map[fsm.Mode][]string{
		fsm.Deterministic: {
			"Chase>Fight", "Chase>Turn", "Fight>Chase", "Fight>Turn",
			"Turn>Chase", "Turn>Walk", "Walk>Chase", "Walk>Turn",
		},
		fsm.Randomized: {
			"Chase>Fight", "Chase>Search 50%", "Chase>Turn 50%", "Fight>Chase", "Fight>Search 50%", "Fight>Turn 50%",
			"Search>Chase 90%", "Search>Turn", "Turn>Chase 90%", "Turn>Walk", "Walk>Chase 90%", "Walk>Turn",
		},
	} {
		g := New(builtIn(t, "soldier"), mode)
		var got []string
		for _, e := range g.Edges {
			got = append(got, strings.TrimSpace(g.name(e.From)+">"+g.name(e.To)+" "+e.Odds()))
		}
		if slices.Sort(got); !slices.Equal(got, want) || len(g.States) != 4+int(mode) {
			t.Errorf("%v: %d states and the edges %q, want %q", mode, len(g.States), got, want)
		}
	}
}

func TestAnEdgeSumsUpTheOddsOfItsRules(t *testing.T) {
	for want, odds := range map[string][]float64{
		"":          {1},
		"90%":       {1, 0.9, 0.9},
		"0%":        {0},
		"<1%/>99%":  {0.001, 0.999},
		"10%/20%/…": {0.1, 0.2, 0.3},
	} {
		var rules []fsm.Rule
		for _, p := range odds {
			rules = append(rules, chancy("A", "A", p))
		}
		edges := New(machine(t, []string{"A"}, rules...), fsm.Randomized).Edges
		if len(edges) != 1 || edges[0].Odds() != want || len(edges[0].Conditions()) != len(odds) {
			t.Errorf("odds %v: got %+v, want one edge of %q", odds, edges, want)
		}
	}
}
