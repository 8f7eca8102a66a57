package fsm_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
)

func compile(t *testing.T, def fsm.Definition) *fsm.Machine[readings] {
	t.Helper()
	m, err := fsm.Compile(def, vocabulary())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// abc is a machine of the states A, B and C.
func abc(rules ...fsm.Rule) fsm.Definition {
	return fsm.Definition{States: []fsm.State{{Name: "A"}, {Name: "B"}, {Name: "C"}}, Rules: rules}
}

func rule(from, to string, when ...string) fsm.Rule {
	return fsm.Rule{From: []string{from}, When: when, To: fsm.To(to)}
}

func with(r fsm.Rule, change func(*fsm.Rule)) fsm.Rule {
	change(&r)
	return r
}

func TestARangeIsRolledOnceAndEvenly(t *testing.T) {
	m := compile(t, abc(with(rule("A", "B"), func(r *fsm.Rule) { r.After = fsm.Span{Min: 10 * tick, Max: 19 * tick} })))
	wait := func(key uint32, dice fsm.Dice) (ticks int) {
		for mind := m.NewMind(key, dice); mind.State == 0; ticks++ {
			m.Tick(nil, &mind, dice, nil)
		}
		return ticks
	}
	if got := wait(1, fsm.Dice{Seed: 9}); got != 14 {
		t.Errorf("with no dice he waited %d ticks, and not the middle", got)
	}
	counts := map[int]float64{}
	for key := range uint32(10_000) {
		counts[wait(key, fsm.Dice{Mode: fsm.Randomized, Seed: 9})]++
	}
	for ticks := 10; ticks <= 19; ticks++ {
		if math.Abs(counts[ticks]-1000) > 4*30 || len(counts) != 10 {
			t.Fatalf("uneven waits: %v", counts)
		}
	}
}

func TestActionsBeginOnEntryAndAMissDistracts(t *testing.T) {
	var did []string
	action := func(name string) fsm.Action[int] {
		return fsm.Action[int]{
			Name:  name,
			Enter: func(int, string) { did = append(did, "begin "+name) },
			Tick:  func(int) { did = append(did, name) },
		}
	}
	dream := action("dream")
	dream.Distracts = true
	def := abc(
		with(rule("A", "B", "sees"), func(r *fsm.Rule) { r.Chance = &fsm.Chance{Odds: 0.1, Retry: 9 * tick, OnMiss: "dream"} }),
		rule("A", "B", "sees"),
		rule("A", "C", "feels"))
	def.States[2].Do = fsm.Do("run")
	var m *fsm.Machine[int]
	var mind fsm.Mind
	m, err := fsm.Compile(def, fsm.Vocabulary[int]{
		Given: func(facts int, _ fsm.Facts) fsm.Facts {
			if _, distracted := m.Distracted(&mind); distracted {
				facts &^= 1
			}
			return fsm.Facts(facts)
		},
		Senses:  []fsm.Sense[int]{{Name: "sees", Given: 1}, {Name: "feels", Given: 2}},
		Actions: []fsm.Action[int]{dream, action("run")},
	})
	if err != nil {
		t.Fatal(err)
	}
	mind = m.NewMind(1, fsm.Dice{})
	for _, facts := range []int{1, 1, 3, 0} {
		var decisions []fsm.Decision
		m.Step(facts, &mind, m.Sense(facts, &mind), fsm.Dice{}, &decisions)
		for _, d := range decisions {
			m.React(0, &mind, &d)
		}
		m.Act(0, &mind)
		did = append(did, fmt.Sprint(mind.SleepLeft()))
	}
	if want := []string{"begin dream", "dream", "9", "dream", "8", "begin run", "run", "0", "run", "0"}; !slices.Equal(did, want) {
		t.Errorf("got %q", did)
	}
}

func TestAMindKeepsItsStateInANewMachineThatHasIt(t *testing.T) {
	old := compile(t, abc(rule("A", "B", "a"), rule("B", "C", "b")))
	next := compile(t, fsm.Definition{Start: "z", States: []fsm.State{{Name: "b"}, {Name: "Z"}}})
	for state, want := range []string{"Z", "b"} {
		mind := fsm.Mind{State: fsm.StateID(state), Age: 7}
		kept := next.Adopt(&mind, old.Table, fsm.Dice{})
		if next.States[mind.State].Name != want || kept != (want == "b") || kept != (mind.Age == 7) {
			t.Errorf("state %d became %+v", state, mind)
		}
	}
}

func TestOutcomesShowWhatCanHappenInEachMode(t *testing.T) {
	m := compile(t, abc(
		with(rule("A", "B", "a"), func(r *fsm.Rule) {
			r.ID, r.Chance, r.To = "split", &fsm.Chance{Odds: 0.8}, []fsm.Outcome{{State: "B", Weight: 3}, {State: "C", Weight: 1}}
		}),
		with(rule("B", "A"), func(r *fsm.Rule) {
			r.Chance, r.After = &fsm.Chance{Odds: 0.2}, fsm.Span{Min: time.Second, Max: 1500 * time.Millisecond}
		})))
	for mode, want := range map[fsm.Mode]string{
		fsm.Deterministic: "[0 1] >1 1.0 split: a;",
		fsm.Randomized:    "[0 1 2] >1 0.6 split: a;>2 0.2 split: a;>0 0.2 2: after 1s..1.5s;",
	} {
		got := fmt.Appendf(nil, "%v ", m.Reachable(func(r *fsm.Transition) []fsm.Target { return r.Outcomes(mode) }))
		for _, r := range m.Rules {
			for _, target := range r.Outcomes(mode) {
				got = fmt.Appendf(got, ">%d %.1f %s: %s;", target.State, target.Share, r.Label, r.Condition())
			}
		}
		if string(got) != want {
			t.Errorf("%v: got %s", mode, got)
		}
	}
}

func TestProgressCountsTowardTheNextRule(t *testing.T) {
	m := compile(t, abc(rule("A", "B", "a", "n > 2"), rule("B", "C", "n < 5")))
	every := func(*fsm.Transition) bool { return true }
	if have, need, ok := m.Progress(readings{"n": 1}, &fsm.Mind{}, every); !ok || have != 1 || need != 3 {
		t.Errorf("got %v of %v", have, need)
	}
	if _, _, ok := m.Progress(readings{}, &fsm.Mind{State: 1}, every); ok {
		t.Error("an upper bound is no objective")
	}
}

func TestAModeIsReadInAnyLetterCase(t *testing.T) {
	if mode, err := fsm.ParseMode("RANDOMIZED"); err != nil || mode.String() != "randomized" {
		t.Error(mode, err)
	}
	if _, err := fsm.ParseMode("dice"); err == nil {
		t.Error("dice is no mode")
	}
}
