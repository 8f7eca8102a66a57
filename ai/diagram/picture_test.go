package diagram

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
)

func words(l Label) string {
	all := []string{l.Number.Text}
	for _, line := range l.Lines {
		all = append(all, line.Text)
	}
	return strings.TrimSpace(strings.Join(all, " "))
}

// arrows returns those that pass a test, as "Tail>Head".
func arrows(l Layout, keep func(Arrow) bool) string {
	var all []string
	for _, a := range l.Arrows {
		if keep(a) {
			all = append(all, l.table.NameOf(a.Tail)+">"+l.table.NameOf(a.Head))
		}
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), " ")
}

func every(Arrow) bool { return true }

func TestAParentIsABoxWithOneArrowForAllItsChildren(t *testing.T) {
	l := New(watchman(t), fsm.Deterministic).Layout(workbench)
	const want = "Calm>Combat Calm>Ring Chase>Fight Combat>Calm Combat>Flinch Fight>Chase Flinch>previous Ring>Calm Turn>Walk Walk>Turn"
	if got := arrows(l, every); got != want {
		t.Error(got)
	}
	var starts []string
	for _, start := range l.Starts {
		starts = append(starts, l.table.NameOf(start.State))
	}
	if !slices.Equal(starts, []string{"Calm", "Walk", "Chase"}) || !l.Starts[0].Machine || l.Starts[1].Machine {
		t.Errorf("the starts are %q", starts)
	}
}

func TestLabelsSayOrderConditionOddsEffectsAndHistory(t *testing.T) {
	var said []string
	for _, table := range []*fsm.Table{watchman(t), builtIn(t, "soldier")} {
		for _, o := range []Options{workbench, inspector} {
			for _, label := range New(table, fsm.Randomized).Layout(o).Labels {
				said = append(said, strings.ReplaceAll(words(label), " ·", ""))
			}
		}
	}
	for _, want := range []string{
		"7 noises ≥ 3 / noises = 0", "9 does not see the enemy for 5 s H: where he left off", "9 H", "2 sees the enemy 90%", "2 90%", "50%",
	} {
		if !slices.Contains(said, want) {
			t.Errorf("%q is not among %q", want, said)
		}
	}
}

func TestAFoldedBoxHidesItsArrowsAndTakesThoseFromOutside(t *testing.T) {
	table := parse(t, `
states: {Calm: {states: {Walk: follow_route, Turn: face_waypoint}}, Chase: pursue}
rules:
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: [Walk, Turn], when: sees_enemy, to: Chase}
  - {from: Chase, when: enemy_lost, to: Turn}`)
	o := workbench
	o.Folded = func(fsm.StateID) bool { return true }
	l := Whole(table, fsm.Randomized).Layout(o)
	wantNoOverlap(t, l)
	if got := arrows(l, every); got != "Calm>Chase Chase>Calm" || len(l.Nodes) != 2 || !l.Nodes[0].Folded {
		t.Errorf("%d nodes and %s", len(l.Nodes), got)
	}
	if back := l.Arrows[len(l.Arrows)-1]; table.NameOf(back.To) != "Turn" {
		t.Errorf("the last arrow is %s", l.describe(back))
	}
}

func TestTheWholeGraphMarksWhatOnlyDiceReach(t *testing.T) {
	table := builtIn(t, "soldier")
	for mode, want := range map[fsm.Mode]string{fsm.Deterministic: "Chase>Search Fight>Search Search>Chase Search>Turn", fsm.Randomized: ""} {
		l := Whole(table, mode).Layout(workbench)
		if got := arrows(l, func(a Arrow) bool { return a.Inactive }); got != want {
			t.Errorf("%v: %q are inactive", mode, got)
		}
		if l.node(stateCalled(t, table, "Search")).Inactive != (want != "") {
			t.Errorf("%v: Search is marked wrongly", mode)
		}
		if len(l.Marks) != 1 || l.Marks[0].Kind != Die || l.Marks[0].Inactive {
			t.Errorf("%v: the marks are %+v", mode, l.Marks)
		}
	}
}

func TestAMarkStandsForManySources(t *testing.T) {
	for name, want := range map[string]string{"rifleman": "any state", "veteran": "Walk, Turn, Search, Investigate, Look"} {
		var said []string
		for _, m := range New(builtIn(t, name), fsm.Randomized).Layout(workbench).Marks {
			said = append(said, words(Label{Lines: m.Lines}))
		}
		if !slices.Contains(said, want) {
			t.Errorf("%s has the marks %q", name, said)
		}
	}
}

func TestOnlyARuleThatSaysAnyComesFromAnyState(t *testing.T) {
	for from, want := range map[string]int{"any": 2, "[ANY]": 2, "[A, B, C, D]": 0} {
		table := parse(t, `
states: {A: {}, B: {}, C: {}, D: {}}
rules:
  - {from: `+from+`, when: touched, to: A}
  - {from: `+from+`, when: sees_enemy, say: Oi}
`)
		if got := strings.Count(Whole(table, fsm.Randomized).SVG(), anyText); got != want {
			t.Errorf("from %s: %q is there %d times, want %d", from, anyText, got, want)
		}
	}
}

func TestALabelDoesNotBreakATimeFromItsUnit(t *testing.T) {
	var got []string
	for _, line := range measure(guessWidth).wrap("for 0.5 s swords", noteFont, 40, mostWrapped) {
		got = append(got, line.Text)
	}
	if want := []string{"for", "0.5 s", "swords"}; !slices.Equal(got, want) {
		t.Errorf("the lines are %q, want %q", got, want)
	}
}
