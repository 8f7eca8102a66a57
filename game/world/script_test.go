package world_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

func TestOnlyTheWholeRitualOpensTheGate(t *testing.T) {
	ritual := builtIn(t, "ritual")
	for _, c := range []struct {
		kills     int
		taunts    []int
		hops      []string
		objective string
	}{
		{3, []int{0, 1, 2}, []string{"44 hop-left"}, "Take the passage"},
		{2, []int{0, 1, 1}, []string{"44 hop-left"}, "Fell three soldiers  2/3"},
		{3, []int{0, 0, 0}, []string{"44 hop-left"}, "Taunt three corpses  1/3"},
		{3, []int{0, 1, 2}, []string{"44 hop-right"}, "Hop twice on your left leg  0/2"},
		{3, []int{0, 1, 2}, []string{"22 hop-left", "22 hop-right", "22 hop-left"}, "Hop twice on your left leg  1/2"},
		{3, []int{0, 1, 2}, []string{"22 hop-left", "2 up", "22 hop-left"}, "Hop twice on your left leg  1/2"},
	} {
		g := ritual.start(fsm.Dice{})
		for i := c.kills; i < g.Squad.Len(); i++ {
			g.Squad.Dismiss(i)
		}
		for i := range c.kills {
			victim := g.Squad.Guard(i)
			g.Player.Pos = victim.Pos.Sub(victim.Heading.Scale(0.7))
			g.play("1 strike")
			g.Player.Pos = ritual.level.Player
			g.play("25 wait")
		}
		for _, i := range c.taunts {
			g.Player.Pos = g.Squad.Guard(i).Pos
			g.play("48 taunt")
		}
		g.play(c.hops...)
		open := g.Squad.Grid().Connected(nav.CellAt(g.Player.Pos), nav.CellAt(ritual.level.Exits[0].Center()))
		if g.Objective() != c.objective || open != (c.objective == "Take the passage") {
			t.Errorf("%+v: %q, and open is %v", c, g.Objective(), open)
		}
	}
}

func (s stage) scripted(text string) stage {
	s.t.Helper()
	file, err := level.Scripts(nil).Parse("script", []byte(text))
	if err == nil {
		s.cast.Script, err = world.NewScript(file, s.level)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return s
}

func spot(name string, at geom.Vec) []level.Region {
	return []level.Region{{Name: name, Polygon: geom.NewPolygon(at)}}
}

func TestAGateShutsOnlyOnceNobodyStandsInIt(t *testing.T) {
	s := field(t, v(8.5, 10.5))
	s.level.Gates = []level.Gate{{Name: "Door", Cells: []nav.Cell{{X: 10, Y: 10}}}}
	s.level.Areas = spot("Sill", v(10.5, 10.5))
	g := s.scripted(`
kind: level
states: {Open: {do: {open: door}}, Trap: {do: {close: door}, say: Clang}}
rules: [{from: Open, when: in_area sill, to: Trap}]`).start(fsm.Dice{})
	if g.play("40 right", "60 wait"); g.Line != "Clang" || !g.Open.Has(0) {
		t.Errorf("in the gate: %q, %v", g.Line, g.Open)
	}
	if g.play("30 right", "60 left"); g.Player.Pos.X < 11 || g.count(world.Shut) != 1 {
		t.Errorf("he walked back to %v", g.Player.Pos)
	}
}

func TestTheLevelCountsWhatHappens(t *testing.T) {
	s := field(t, v(16, 10), beat)
	s.level.Loot, s.level.Exits = spot("", v(16, 10)), spot("", v(18, 10))
	s.level.Medals, s.level.Par = []level.Medal{level.Unseen, level.Bloodless, level.Quick}, 1e10
	g := s.scripted(`
kind: level
states: {A: {}, B: {}}
rules:
  - {from: A, to: B, when: [loot == 1, loot_left == 0, alarms == 1, hunters == 1, throws == 1, hearts == 2, right_hops == 0]}`).start(fsm.Dice{})
	g.play("1 throw", "60 wait")
	failing := slices.DeleteFunc(g.Explain(world.TheLevel)[0].Terms, func(a fsm.Answer) bool { return a.Holds })
	if !slices.Equal(failing, []fsm.Answer{{Term: "hearts == 2", Why: "it is 3"}}) || g.Objective() != "Reach the exit" {
		t.Errorf("%+v, %q", failing, g.Objective())
	}
	g.play("60 wait", "30 right run")
	if _, mind := g.Mind(world.TheLevel); mind.State != 1 || !g.Taken(0) || !slices.Equal(g.Medals(), s.level.Medals[1:]) {
		t.Errorf("%v with %v, in state %d", g.Outcome, g.Medals(), mind.State)
	}
}

func TestANewScriptCarriesOnFromTheSameState(t *testing.T) {
	s := field(t, v(5, 5))
	g := s.start(fsm.Dice{})
	for _, c := range [][2]string{
		{"{kind: level, states: {A: {}, B: {do: {show: one}}}, rules: [{from: A, to: B}]}", "one"},
		{"{kind: level, states: {C: {do: {show: wrong}}, B: {do: {show: two}}}}", "two"},
		{"{kind: level, states: {D: {do: {show: three}}}}", "three"},
	} {
		g.Recast(s.scripted(c[0]).cast)
		if g.play("1 wait"); g.Line != c[1] {
			t.Errorf("%s shows %q", c[0], g.Line)
		}
	}
}

func TestAScriptIsHeldToItsLevelIfThereIsOne(t *testing.T) {
	file, _ := level.Scripts(nil).Parse("script", []byte("{kind: level, states: {A: {do: {open: door}}, B: {}}, rules: [{from: A, when: in_area hall, to: B}]}"))
	if _, err := world.NewScript(file, nil); err != nil {
		t.Error(err)
	}
	if _, err := world.NewScript(file, field(t, v(1, 1)).level); err == nil || !strings.Contains(err.Error(), `"door"`) {
		t.Errorf("got %v", err)
	}
	soldier, _ := guard.Source(nil).Load("soldier")
	if _, err := world.NewScript(soldier, nil); err == nil {
		t.Error("a soldier's brain runs a level")
	}
}
