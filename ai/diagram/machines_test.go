package diagram

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
)

var modes = []fsm.Mode{fsm.Deterministic, fsm.Randomized}

func builtIn(t testing.TB, name string) *fsm.Table {
	t.Helper()
	brain, err := guard.LoadBrain(name, guard.Vocabulary())
	if err != nil {
		t.Fatal(err)
	}
	return brain.Table
}

// machine compiles rules between states. Its one sense, "in", takes the name of
// any state.
func machine(t testing.TB, states []string, rules ...fsm.Rule) *fsm.Table {
	t.Helper()
	def := fsm.Definition{Name: states[0], Rules: rules}
	for _, name := range states {
		def.States = append(def.States, fsm.State{Name: name})
	}
	in := fsm.Sense[int]{Name: "in", Args: states, HoldsFor: func(int, string) bool { return false }}
	m, err := fsm.Compile(def, fsm.Vocabulary[int]{Senses: []fsm.Sense[int]{in}})
	if err != nil {
		t.Fatal(err)
	}
	return m.Table
}

func rule(from, to string) fsm.Rule {
	return fsm.Rule{From: []string{from}, To: fsm.To(to), After: fsm.Span{Min: time.Second}}
}

func chancy(from, to string, odds float64) fsm.Rule {
	r := rule(from, to)
	r.Chance = &fsm.Chance{Odds: odds}
	return r
}

// randomMachine has up to 20 states, all reachable, and about two rules to each.
func randomMachine(t testing.TB, n int, seed uint64) *fsm.Table {
	states := []string{
		"Walk", "Turn", "Chase", "Fight", "Search", "Flee", "Hide", "Investigate", "Look", "Shout",
		"Sleep", "Eat", "Reload", "Aim", "Shoot", "Flinch", "Regroup", "Guard", "Heal", "Surrender",
	}[:n]
	dice := rand.New(rand.NewPCG(seed, uint64(n)))
	var rules []fsm.Rule
	for i := 1; i < n; i++ {
		rules = append(rules, rule(states[max(0, i-1-dice.IntN(3))], states[i]))
	}
	for i := range n {
		r := rule(states[dice.IntN(n)], states[dice.IntN(n)])
		if i%3 == 0 {
			r.Chance = &fsm.Chance{Odds: float64(1+dice.IntN(9)) / 10}
		}
		rules = append(rules, r)
	}
	return machine(t, states, rules...)
}

// crowdedMachine has a rule from any state to each of the first few.
func crowdedMachine(t testing.TB, n, fromAny int) *fsm.Table {
	states := make([]string, n)
	for i := range states {
		states[i] = fmt.Sprint("State", i)
	}
	var rules []fsm.Rule
	for i, state := range states {
		rules = append(rules, rule(state, states[(i+1)%n]))
	}
	for _, state := range states[:fromAny] {
		rules = append(rules, rule(fsm.Any, state))
	}
	return machine(t, states, rules...)
}
