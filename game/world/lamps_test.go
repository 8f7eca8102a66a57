package world_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// atNight makes it dark, with lamps named Porch.
func (s stage) atNight(lamps ...geom.Vec) stage {
	s.level.Dark = true
	for _, at := range lamps {
		s.level.Lamps = append(s.level.Lamps, level.Lamp{Name: "Porch", Lamp: perception.Lamp{Pos: at, Radius: 4}})
	}
	return s
}

const curfew = `
kind: level
states: {Evening: {}, Curfew: {do: {put_out: porch}}, Dark: {}, Dawn: {do: {light: PORCH}}}
rules:
  - {from: Evening, when: lit porch >= 2, after: 1s, to: Curfew}
  - {from: Curfew, when: not lit porch, to: Dark}
  - {from: Dark, after: 1s, to: Dawn}`

func TestTheLevelSwitchesLampsByName(t *testing.T) {
	g := field(t, v(10, 10)).atNight(v(12, 10), v(40, 40)).scripted(curfew).start(fsm.Dice{})
	var evening world.World
	evening.CopyFrom(g.World)
	if g.play("90 wait"); !g.InDark() || g.count(world.PutOut) != 2 || evening.InDark() {
		t.Errorf("in %s, %d lamps were put out", g.State(world.TheLevel).Name, g.count(world.PutOut))
	}
	if g.play("60 wait"); g.InDark() || g.count(world.Lit) != 2 {
		t.Errorf("in %s, %d lamps were lit", g.State(world.TheLevel).Name, g.count(world.Lit))
	}
	hash := g.Hash()
	g.Squad.SwitchLamp(1, false)
	if g.Hash() == hash {
		t.Error("the hash leaves out the lamps")
	}
}

func TestPuttingOutALampDrawsItsKeeperAwayFromHisPost(t *testing.T) {
	g := field(t, v(10, 13), guard.Post(v(16, 10), 180)).atNight(v(10, 12)).withBrain(`
states: {Watch: follow_route, Light: light_lamp}
rules: [{from: Watch, when: sees_dark_lamp, to: Light}, {from: Light, when: arrived, to: Watch}]`).start(fsm.Dice{})
	if g.play("1 use", "2 wait"); !g.InDark() || g.state() != "Light" {
		t.Fatalf("he is in %s", g.state())
	}
	if g.play("60 down", "240 wait"); g.count(world.Lit) != 1 || !g.Squad.Light().Burns(0) {
		t.Errorf("he is in %s, and has not lit it", g.state())
	}
}

func TestAShutGateCastsAShadow(t *testing.T) {
	s := field(t, v(8.5, 10.5), guard.Post(v(8.5, 15.5), 270)).atNight(v(11.5, 10.5))
	s.level.Gates = []level.Gate{{Name: "door", Cells: []nav.Cell{{X: 10, Y: 10}}}}
	g := s.scripted("{kind: level, states: {A: {}, B: {do: {open: door}}}, rules: [{from: A, after: 1s, to: B}]}").start(fsm.Dice{})
	if g.play("55 wait"); g.Score.Sightings > 0 {
		t.Error("he was seen in the gate's shadow")
	}
	if g.play("10 wait"); g.Score.Sightings == 0 {
		t.Error("he was not seen in the light")
	}
}

func TestLampWordsInADayLevelGetAWarningAndDoNothing(t *testing.T) {
	s := field(t, v(10, 10)).atNight(v(12, 10))
	s.level.Dark = false
	s = s.scripted("{kind: level, states: {A: {do: {put_out: porch}}}}")
	if got := fmt.Sprint(s.cast.Check(s.level)); !strings.Contains(got, `set the map's property "dark"`) {
		t.Error(got)
	}
	if g := s.start(fsm.Dice{}).play("5 wait"); g.InDark() {
		t.Error("it is dark")
	}
}
