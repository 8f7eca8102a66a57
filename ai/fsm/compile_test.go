package fsm_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
)

func TestAMachineDefinedInGoIsCheckedLikeAFile(t *testing.T) {
	ab := rule("A", "B", "a")
	chance := func(c fsm.Chance) fsm.Rule { return with(ab, func(r *fsm.Rule) { r.Chance = &c }) }
	states := func(states ...fsm.State) fsm.Definition { return fsm.Definition{States: states} }
	doing := func(action, arg string) fsm.Definition {
		return states(fsm.State{Name: "A", Do: []fsm.Call{{Action: action, Arg: arg}}})
	}
	grouped := func(name, to string) fsm.Definition {
		def := abc(rule("A", to))
		def.Groups = []fsm.Group{{Name: name, Members: []string{"A"}}}
		return def
	}
	var terms []string
	for n := range 65 {
		terms = append(terms, fmt.Sprint("n > ", n))
	}
	named := with(ab, func(r *fsm.Rule) { r.ID = "x" })
	v := vocabulary()
	v.Senses = append(v.Senses, fsm.Sense[readings]{Name: "in", Args: []string{"hall"}, HoldsFor: func(readings, string) bool { return false }})
	v.Actions = []fsm.Action[readings]{{Name: "nod"}, {Name: "open", Arg: "gate", Args: []string{"door"}}}

	for want, def := range map[string]fsm.Definition{
		"there are no states":            {},
		"too large":                      states(make([]fsm.State, fsm.MaxStates+1)...),
		"a state needs a name":           states(fsm.State{Name: " "}),
		`cannot be called "Any"`:         states(fsm.State{Name: "Any"}),
		`two states called "a"`:          states(fsm.State{Name: "A"}, fsm.State{Name: "a"}),
		`unknown action "nood"`:          doing("nood", ""),
		"takes no argument":              doing("nod", "twice"),
		"needs a gate":                   doing("open", ""),
		`unknown gate "dor"`:             doing("open", "dor"),
		`"all" is a group`:               grouped("all", "all"),
		`the group "b" is taken`:         grouped("b", "B"),
		`unknown state "D"`:              abc(rule("D", "A")),
		`two rules with the id "x"`:      abc(named, named),
		"leads nowhere":                  abc(fsm.Rule{From: []string{"A"}}),
		"starts nowhere":                 abc(fsm.Rule{To: fsm.To("A")}),
		`the weight of "B" is NaN`:       abc(with(ab, func(r *fsm.Rule) { r.To = []fsm.Outcome{{State: "B", Weight: math.NaN()}} })),
		"are all 0":                      abc(with(ab, func(r *fsm.Rule) { r.To = []fsm.Outcome{{State: "B"}} })),
		"the shorter time first":         abc(with(ab, func(r *fsm.Rule) { r.After = fsm.Span{Min: 2, Max: 1} })),
		"a chance lies between":          abc(chance(fsm.Chance{Odds: 90})),
		`"retry" must lie`:               abc(chance(fsm.Chance{Retry: time.Hour})),
		"too many rules with a chance":   abc(slices.Repeat([]fsm.Rule{chance(fsm.Chance{})}, fsm.MaxChances+1)...),
		"too many different terms":       abc(rule("A", "B", terms...)),
		"cannot read the term":           abc(rule("A", "B", "")),
		"more than one term":             abc(rule("A", "B", "a or b")),
		`unknown sense "bong"`:           abc(rule("A", "B", "bong")),
		`unknown name "hal"`:             abc(rule("A", "B", "in hal")),
		"is a yes or a no":               abc(rule("A", "B", "a > 1")),
		"cannot read the comparison":     abc(rule("A", "B", "n => 1")),
		`the state "C" is unreachable`:   abc(ab),
		"is contradictory":               abc(rule("A", "B", "n > 1", "n < 2")),
		"shadowed by rule 1":             abc(rule("A", "B", "n >= 1"), rule("A", "C", "n > 4", "a")),
		"flip back":                      abc(ab, rule("B", "A", "b")),
		`"A" afresh`:                     abc(rule("A", "A", "a")),
		"a and not a, is contradictory":  abc(rule("A", "B", "a", "not a")),
		"shadowed by rule 1 or 2, which": abc(ab, rule("B", "C", "a"), rule(fsm.Any, "C", "a")),
	} {
		m, err := fsm.Compile(def, v)
		if err == nil {
			err = m.Warnings
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestASenseNeedsAFunction(t *testing.T) {
	v := vocabulary()
	v.Senses = append(v.Senses, fsm.Sense[readings]{Name: "mute"})
	if _, err := fsm.Compile(abc(), v); !strings.Contains(fmt.Sprint(err), `"mute" has no function to answer it`) {
		t.Error(err)
	}
}

// A caller's own sense must go on working when the built-in vocabulary gains one of its name.
func TestTheLaterOfTwoSensesCounts(t *testing.T) {
	v := vocabulary()
	v.Senses = append(v.Senses, fsm.Sense[readings]{Name: "A", Holds: func(readings) bool { return true }})
	m, err := fsm.Compile(abc(rule("A", "B", "a")), v)
	if err != nil {
		t.Fatal(err)
	}
	mind := m.NewMind(1, fsm.Dice{})
	if len(m.Tick(readings{}, &mind, fsm.Dice{}, nil)) != 1 {
		t.Error("the earlier sense was asked")
	}
}

func TestASoundMachineGetsNoWarning(t *testing.T) {
	if m := compile(t, abc(rule("A", "B", "n > 2"), rule("B", "A", "n <= 2"), rule("B", "C", momentary), rule("C", "B", "a"))); len(m.Warnings) > 0 {
		t.Error(m.Warnings)
	}
}

func TestAParentsActionsAreNotCopiedForEachChild(t *testing.T) {
	const actions, children = 5000, 200
	vocabulary := fsm.Vocabulary[int]{Actions: []fsm.Action[int]{{Name: "wave", Enter: func(int, string) {}, Tick: func(int) {}}}}
	bytesFor := func(children int) uint64 {
		many := slices.Repeat(fsm.Do("wave"), actions)
		def := fsm.Definition{States: []fsm.State{{Name: "Parent", Do: many, OnExit: many}}}
		for i := range children {
			def.States = append(def.States, fsm.State{Name: fmt.Sprint("Child", i), Parent: "Parent", Do: fsm.Do("wave")})
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := fsm.Compile(def, vocabulary); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	const oneCopyEach = actions * children * 8
	if more := bytesFor(children) - bytesFor(1); more > oneCopyEach/2 {
		t.Errorf("%d children took %d bytes", children, more)
	}
}
