package render

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// showRoom shows a room of 12 by 7 tiles, with a wall down its middle that stops short of the bottom.
func showRoom(t *testing.T, script string, objects ...string) *View {
	t.Helper()
	walls := strings.Repeat("0,0,0,0,0,1,0,0,0,0,0,0,", 4) + strings.Repeat("0,", 35) + "0"
	stage, err := stages.Load("m.tmx", "", files.Set{
		"m.tmx": []byte(`<map width="12" height="7" tilewidth="1" tileheight="1"><properties><property name="script" value="s.yaml"/></properties>
			<layer name="walls" width="12" height="7"><data encoding="csv">` + walls + `</data></layer>
			<objectgroup><object type="player" x="1.5" y="1.5"/>` + strings.Join(objects, "") + `</objectgroup></map>`),
		"s.yaml": []byte("kind: level\n" + script),
	}.Read)
	if err != nil {
		t.Fatal(err)
	}
	v := &View{}
	v.Show(world.New(stage.Level, stage.Cast, fsm.Dice{}))
	return v
}

func object(class, name string, x, y int, opens string) string {
	return fmt.Sprintf(`<object type=%q name=%q x="%d" y="%d" width="1" height="1"><properties><property name="opens" value=%q/></properties></object>`, class, name, x, y, opens)
}

const idleScript = "states: {Idle: }"

func TestAWireGoesRoundAWallFromItsSwitchToItsGate(t *testing.T) {
	v := showRoom(t, idleScript, object("lever", "", 2, 3, "door"), object("gate", "door", 9, 3, ""))
	cells := v.brains.locks.gates[0].wires[0].cells
	if cells[0] != (nav.Cell{X: 2, Y: 3}) || cells[len(cells)-1] != (nav.Cell{X: 9, Y: 3}) {
		t.Errorf("it runs %v", cells)
	}
	for i := 1; i < len(cells); i++ {
		if !v.world.Level.Ground.Walkable(cells[i]) || cells[i].Center().Dist(cells[i-1].Center()) != 1 {
			t.Errorf("it jumps or enters a wall at %v", cells[i])
		}
	}
}

func TestAWireKeepsClearOfOtherSwitchesAndGates(t *testing.T) {
	v := showRoom(t, idleScript, object("lever", "", 1, 6, "door"), object("plate", "", 3, 6, ""), object("gate", "other", 6, 6, ""), object("gate", "door", 9, 6, ""))
	cells := v.brains.locks.gates[0].wires[0].cells
	if len(cells) == 0 || slices.Contains(cells, nav.Cell{X: 3, Y: 6}) || slices.Contains(cells, nav.Cell{X: 6, Y: 6}) {
		t.Errorf("it runs %v", cells)
	}
}

func TestEachDoorHasAWireFromEachSwitchButNoneFromAKey(t *testing.T) {
	v := showRoom(t, idleScript, object("lever", "", 2, 3, "door"), object("plate", "", 2, 5, "door"), object("loot", "red_key", 3, 1, "door"),
		object("gate", "door", 9, 3, ""), object("gate", "door", 9, 4, ""), object("gate", "door", 7, 0, ""))
	gate := v.brains.locks.gates[0]
	isRed := gate.color.R == 1 && gate.color.G < 0.5 && gate.color.B == gate.color.G
	if len(gate.openers) != 3 || len(gate.doors) != 2 || len(gate.wires) != 4 || !isRed {
		t.Errorf("%d pips, %d doors, %d wires, in %v", len(gate.openers), len(gate.doors), len(gate.wires), gate.color)
	}
}

func TestGatesLookAlikeOnlyIfTheSameSwitchesOpenThem(t *testing.T) {
	v := showRoom(t, idleScript, object("lever", "", 2, 3, "a, b, c"), object("lever", "", 2, 5, "c"),
		object("gate", "a", 9, 0, ""), object("gate", "b", 9, 2, ""), object("gate", "c", 9, 4, ""), object("gate", "plain", 9, 6, ""))
	gates := v.brains.locks.gates
	if len(gates) != 3 || gates[0].color != gates[1].color || gates[0].color == gates[2].color || len(v.brains.locks.openers[0].emblems) != 2 {
		t.Errorf("the locks are %+v", gates)
	}
}

func TestALinkThroughTheLevelsBrainIsFound(t *testing.T) {
	v := showRoom(t, `
states: {Shut: , A: {do: {open: a}}, B: {states: {Wait: , Go: {do: {open: B}}}}}
rules:
  - {from: Shut, when: [pulled Winch, not pressed trap], to: A}
  - {from: A, when: has key, to: B}
  - {from: Wait, after: 1s, to: Go}`,
		object("lever", "winch", 2, 3, ""), object("plate", "trap", 2, 5, ""), object("loot", "key", 3, 1, ""),
		object("gate", "a", 9, 0, ""), object("gate", "b", 9, 2, ""))
	var opens []level.Gates
	for _, o := range v.brains.locks.openers {
		opens = append(opens, o.Opens)
	}
	if !slices.Equal(opens, []level.Gates{0b01, 0, 0b10}) {
		t.Errorf("they open %b", opens)
	}
}

func TestTheFirstChapterAndTheRecipesHaveNoLocks(t *testing.T) {
	names := level.Campaign()
	for _, recipe := range level.Recipes() {
		names = append(names, recipe.Level)
	}
	for _, name := range names {
		var v View
		show(t, &v, name)
		if v.brains.locks.openers != nil || v.brains.locks.gates != nil {
			t.Errorf("%s has %+v", name, v.brains.locks)
		}
	}
}

func TestALeverMovesOnlyAsTimeRunsOn(t *testing.T) {
	for _, calm := range []bool{false, true} {
		v := showRoom(t, idleScript, object("lever", "", 2, 1, ""))
		v.Calm = calm
		v.Note(v.world.Step(world.Use))
		v.Note(v.world.Step(world.Wait))
		if got := v.travel(0, 14); got <= 0 || (got == 1) != calm {
			t.Errorf("with calm %v it has gone %v of the way", calm, got)
		}
		v.Show(v.world)
		if v.travel(0, 14) != 1 || !math.IsInf(v.sinceTurned(0), 1) {
			t.Error("it moves after a jump in time")
		}
	}
}

func TestOnlyAMindWithAnUnrivetedRuleIsLoose(t *testing.T) {
	var v View
	show(t, &v, "yard")
	table := v.world.Squad.Guard(0).Brain().Table
	var labels []string
	for _, rule := range table.Rules {
		labels = append(labels, rule.Label)
	}
	loose := func(riveted ...string) bool { return v.brains.isLoose(&level.Wiring{Riveted: riveted}, table) }
	if !loose() || !loose(labels[1:]...) || loose(labels...) || loose(level.AllRules) {
		t.Error("the hatch does not follow the rivets")
	}
}
