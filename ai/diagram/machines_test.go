package diagram

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/brain"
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

func parse(t testing.TB, text string) *fsm.Table {
	t.Helper()
	brain, err := guard.ParseBrain(text, guard.Vocabulary())
	if err != nil {
		t.Fatal(err)
	}
	return brain.Table
}

// watchman is the manual's first statechart.
func watchman(t testing.TB) *fsm.Table {
	t.Helper()
	page, err := os.ReadFile("../../docs/statecharts.md")
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(regexp.MustCompile("(?s)# watchman.yaml(.*?)```").FindSubmatch(page)[1]))
}

// compile makes a machine whose one sense, "in", takes the name of any state.
func compile(t testing.TB, states []fsm.State, rules ...fsm.Rule) *fsm.Table {
	t.Helper()
	in := fsm.Sense[int]{Name: "in", HoldsFor: func(int, string) bool { return false }}
	for _, state := range states {
		in.Args = append(in.Args, state.Name)
	}
	m, err := fsm.Compile(fsm.Definition{Name: states[0].Name, States: states, Rules: rules}, fsm.Vocabulary[int]{Senses: []fsm.Sense[int]{in}})
	if err != nil {
		t.Fatal(err)
	}
	return m.Table
}

func rule(from, to string) fsm.Rule {
	return fsm.Rule{From: []string{from}, To: fsm.To(to), After: fsm.Span{Min: time.Second}}
}

// randomMachine has nested states, and rules of every kind. Most of them lead to a
// state nearby, as in a brain that somebody wrote.
func randomMachine(t testing.TB, states, rules int, seed uint64) *fsm.Table {
	dice := rand.New(rand.NewPCG(seed, uint64(states)))
	var all []fsm.State
	var path []string
	for i := range states {
		for len(path) > 0 && all[i-1].Name != path[len(path)-1] && dice.IntN(3) == 0 {
			path = path[:len(path)-1]
		}
		state := fsm.State{Name: fmt.Sprint("St", strings.Repeat("a", dice.IntN(9)), i)}
		if len(path) > 0 {
			state.Parent = path[len(path)-1]
		}
		if len(path) < 3 && dice.IntN(5) == 0 {
			path = append(path, state.Name)
		}
		all = append(all, state)
	}
	var list []fsm.Rule
	for i := range rules {
		near := func() string {
			if dice.IntN(10) == 0 {
				return all[dice.IntN(states)].Name
			}
			return all[min(max(i%states+dice.IntN(7)-3, 0), states-1)].Name
		}
		r := rule(all[i%states].Name, near())
		switch other := near(); dice.IntN(20) {
		case 0:
			r.From = []string{fsm.Any}
		case 1, 2:
			r.From = append(r.From, other)
		case 3:
			r.To = fsm.To(fsm.PreviousName)
		case 4:
			r.To = append(r.To, fsm.Outcome{State: other, Weight: 2})
		case 5:
			r.History = i < fsm.MaxHistories
		}
		list = append(list, r)
	}
	return compile(t, all, list...)
}

func stateCalled(t testing.TB, table *fsm.Table, name string) fsm.StateID {
	t.Helper()
	state, found := table.Lookup(name)
	if !found {
		t.Fatal("no state is called", name)
	}
	return state
}

// levelBrain compiles a level's brain with a stand-in for each word that it uses,
// since the real words belong to the game.
func levelBrain(t testing.TB, source brain.Source, name string) *fsm.Table {
	t.Helper()
	file, err := source.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	v := fsm.Vocabulary[int]{Send: func(int, string, bool) {}}
	for _, rule := range file.Rules {
		for _, term := range rule.When {
			parts := strings.Fields(strings.TrimPrefix(term, "not "))
			switch {
			case slices.ContainsFunc(file.Vars, func(own fsm.Var) bool { return own.Name == parts[0] }):
			case parts[0] == fsm.SignalName:
				v.Senses = append(v.Senses, fsm.Signal(func(int, string) bool { return false }))
			case len(parts) > 1 && !strings.ContainsAny(parts[1], "<>=!"):
				v.Senses = append(v.Senses, fsm.Sense[int]{Name: parts[0], AnyName: true, CountFor: func(int, string) float64 { return 0 }})
			default:
				v.Senses = append(v.Senses, fsm.Sense[int]{Name: parts[0], Count: func(int) float64 { return 0 }})
			}
		}
	}
	for _, state := range file.States {
		for _, call := range slices.Concat(state.Do, state.OnExit) {
			action := fsm.Action[int]{Name: call.Action, Phrase: "does " + call.Action, FreeText: true, Enter: func(int, string) {}}
			if call.Arg != "" {
				action.Arg = "name"
			}
			v.Actions = append(v.Actions, action)
		}
	}
	machine, err := brain.Compile(file, v)
	if err != nil {
		t.Fatal(err)
	}
	return machine.Table
}
