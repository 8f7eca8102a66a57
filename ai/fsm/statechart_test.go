package fsm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
)

// chart has the states A and B inside P, and C beside it.
func chart(vars []fsm.Var, rules ...fsm.Rule) fsm.Definition {
	return fsm.Definition{Vars: vars, Rules: rules, States: []fsm.State{{Name: "P"}, {Name: "A", Parent: "P"}, {Name: "B", Parent: "P"}, {Name: "C"}}}
}

var doubt = []fsm.Var{{Name: "doubt", Max: 100}}

func rising(perSecond float64) fsm.Rule {
	return fsm.Rule{From: []string{fsm.Any}, Rate: []fsm.Amount{{Var: "doubt", Value: perSecond}}}
}

// ticksUntil counts the ticks before a mind that senses nothing is in a state.
func ticksUntil(m *fsm.Machine[readings], mind *fsm.Mind, dice fsm.Dice, state string) (ticks int) {
	for ; m.NameOf(mind.State) != state && ticks < 100_000; ticks++ {
		m.Tick(readings{}, mind, dice, nil)
	}
	return ticks
}

func TestARateReachesItsThresholdOnTheVeryTick(t *testing.T) {
	for perSecond, want := range map[float64]int{80: 75, 10: 600, 0.1: 60_000} {
		m := compile(t, chart(doubt, rising(perSecond), rule("P", "C", "doubt >= 100")))
		mind := m.NewMind(1, fsm.Dice{})
		if got := ticksUntil(m, &mind, fsm.Dice{}, "C"); got != want {
			t.Errorf("at %v a second it took %d ticks, want %d", perSecond, got, want)
		}
	}
}

func TestAParentsWaitIsRolledOnceWhileItsChildrenChange(t *testing.T) {
	wait := with(rule("P", "C"), func(r *fsm.Rule) { r.After = fsm.Span{Min: time.Second, Max: 3 * time.Second} })
	still, busy := compile(t, chart(nil, wait)), compile(t, chart(nil, wait, rule("A", "B"), rule("B", "A")))
	lengths := map[int]bool{}
	for seed := range uint64(40) {
		dice := fsm.Dice{Mode: fsm.Randomized, Seed: seed}
		a, b := still.NewMind(1, dice), busy.NewMind(1, dice)
		ticks := ticksUntil(still, &a, dice, "C")
		lengths[ticks] = true
		if got := ticksUntil(busy, &b, dice, "C"); got != ticks {
			t.Errorf("seed %d: %d ticks with busy children, and %d without", seed, got, ticks)
		}
	}
	if len(lengths) < 20 {
		t.Errorf("only %d different waits", len(lengths))
	}
}

func TestAStateCalledPreviousWins(t *testing.T) {
	m := compile(t, fsm.Definition{States: []fsm.State{{Name: "A"}, {Name: "Previous"}}, Rules: []fsm.Rule{rule("A", "previous")}})
	mind := m.NewMind(1, fsm.Dice{})
	if ticksUntil(m, &mind, fsm.Dice{}, "Previous") != 1 {
		t.Error("he did not enter it")
	}
}

func TestChildrenInheritWhatTheyDoNotState(t *testing.T) {
	def := chart(nil)
	def.States[0].Alert, def.States[0].Goal, def.States[0].Color.A = true, "Hide", 255
	def.States[2].NotAlert, def.States[2].Goal = true, "Run"
	states := compile(t, def).States
	if a, b := states[1], states[2]; !a.Alert || b.Alert || a.Goal != "Hide" || b.Goal != "Run" || a.Color != states[0].Color || states[3].Alert {
		t.Errorf("%+v", states)
	}
}

func TestAReloadKeepsVariablesAndTheTimeInAParent(t *testing.T) {
	leave := with(rule("P", "C"), func(r *fsm.Rule) { r.After.Min = 2 * time.Second })
	old := compile(t, chart(doubt, rising(60), rule("A", "B", "doubt >= 30"), leave))
	mind := old.NewMind(1, fsm.Dice{})
	for range 90 {
		old.Tick(readings{}, &mind, fsm.Dice{}, nil)
	}
	def := chart([]fsm.Var{{Name: "new", Start: 7}, {Name: "DOUBT", Max: 50}}, leave)
	slices.Reverse(def.States)
	fresh := compile(t, def)
	fresh.Adopt(&mind, old.Table, fsm.Dice{})
	if fresh.NameOf(mind.State) != "B" || mind.Age != 60 || mind.Var(0) != 7 || mind.Var(1) != 50 || ticksUntil(fresh, &mind, fsm.Dice{}, "C") != 30 {
		t.Errorf("%+v", mind)
	}
}

func TestEachMistakeInAStatechartIsNamed(t *testing.T) {
	read := rule("A", "B", "doubt > 5")
	change := func(base fsm.Rule, f func(*fsm.Rule)) fsm.Definition { return chart(doubt, rising(1), with(base, f)) }
	states := func(states ...fsm.State) fsm.Definition { return fsm.Definition{States: states} }
	deep := []fsm.State{{Name: "0"}}
	for i := range fsm.MaxDepth {
		deep = append(deep, fsm.State{Name: fmt.Sprint(i + 1), Parent: fmt.Sprint(i)})
	}
	compile(t, states(deep[:fsm.MaxDepth]...))
	for want, def := range map[string]fsm.Definition{
		`"8" is nested too deep`:                    states(deep...),
		"or inside itself":                          states(fsm.State{Name: "A", Parent: "B"}, fsm.State{Name: "B", Parent: "A"}),
		`must be a state inside it, and "B" is not`: states(fsm.State{Name: "A", Start: "B"}, fsm.State{Name: "B"}),
		`"doubt" is never changed`:                  chart(doubt, read),
		`"doubt" is never read`:                     chart(doubt, rising(1)),
		"doubt > 100 is out of range":               chart(doubt, rising(1), rule("A", "B", "doubt > 100")),
		"doubt >= 0 always holds":                   chart(doubt, rising(1), rule("A", "B", "doubt >= 0")),
		`rule 1 of the parent state "P"`:            chart(nil, rule("P", "C", "a"), rule("A", "B", "a", "b")),
		`would enter "A" afresh`:                    chart(nil, rule("P", "A", "a")),
		`did you mean "previous"`:                   chart(nil, rule("A", "previus")),
		`did you mean "doubt"`:                      change(read, func(r *fsm.Rule) { r.Set = []fsm.Amount{{Var: "dobt"}} }),
		"declare it at the top":                     chart(nil, rising(1)),
		`"rate" needs time`:                         change(read, func(r *fsm.Rule) { r.Rate = rising(1).Rate }),
		`"every" is for a rule without`:             change(read, func(r *fsm.Rule) { r.Every = time.Second }),
		`"history" changes nothing`:                 change(read, func(r *fsm.Rule) { r.History = true }),
		`"for" must lie`:                            change(read, func(r *fsm.Rule) { r.For = 25 * time.Hour }),
		"cannot send signals":                       change(read, func(r *fsm.Rule) { r.Send = []string{"go"} }),
		"a signal holds for one tick":               chart(nil, with(rule("A", "B", "signal go"), func(r *fsm.Rule) { r.For = time.Second })),
		"which is a sense":                          chart([]fsm.Var{{Name: "N"}}),
		"use one word":                              chart([]fsm.Var{{Name: "my doubt"}}),
		"starts at 5":                               chart([]fsm.Var{{Name: "v", Start: 5, Max: 3}}),
		"lie between":                               chart([]fsm.Var{{Name: "v", Start: 1e10}}),
		"12 variables":                              chart(make([]fsm.Var, fsm.MaxVars+1)),
		`too many rules without a "to"`:             chart(doubt, slices.Repeat([]fsm.Rule{rising(1)}, fsm.MaxReactions+1)...),
		`too many rules with a "for"`:               chart(nil, slices.Repeat([]fsm.Rule{with(rule("A", "B"), func(r *fsm.Rule) { r.For = time.Second })}, fsm.MaxTimers+1)...),
	} {
		v := vocabulary()
		v.Senses = append(v.Senses, fsm.Signal(func(readings, string) bool { return false }))
		m, err := fsm.Compile(def, v)
		if err == nil {
			err = m.Warnings
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestTimeInAChildDoesNotShadowItsParent(t *testing.T) {
	after := func(r fsm.Rule, d time.Duration) fsm.Rule { return with(r, func(r *fsm.Rule) { r.After.Min = d }) }
	m := compile(t, chart(nil, after(rule("A", "B"), time.Second), after(rule("B", "A"), time.Second), after(rule("P", "C"), 5*time.Second)))
	if len(m.Warnings) > 0 {
		t.Error(m.Warnings)
	}
}

func TestARuleIsSaidInWords(t *testing.T) {
	v := vocabulary()
	v.Senses[0].Phrase = fsm.Phrase{Yes: "he [sees/saw] a ghost", No: "he [sees/saw] no ghost"}
	wait := with(rule("A", "B", "not a", "not doubt < 3", "bang"), func(r *fsm.Rule) { r.For, r.After.Min = time.Second/2, 2*time.Second })
	m, err := fsm.Compile(chart(doubt, wait), v)
	if err != nil {
		t.Fatal(err)
	}
	r := &m.Rules[0]
	for got, want := range map[string]string{
		r.Words(fsm.Past): "he saw no ghost and doubt was at least 3 and bang for 0.5 s and 2 s had passed",
		r.Caption():       "sees no ghost, doubt ≥ 3, bang for 0.5 s, after 2 s",
		r.Condition():     "not a and not doubt < 3 and bang for 0.5s and after 2s",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
