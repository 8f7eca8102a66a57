package guard_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

func lampsAt(out bool, places ...geom.Vec) perception.Light {
	var lamps []perception.Lamp
	for _, at := range places {
		lamps = append(lamps, perception.Lamp{Pos: at, Radius: 3, Out: out})
	}
	return perception.Night(lamps...)
}

const lamplighter = `
states: {Walk: follow_route, Light: light_lamp, Douse: put_out_lamp}
rules:
  - {from: Walk, when: %s, to: %s}
  - {from: [Light, Douse], when: arrived, to: Walk}`

func TestASoldierSeesTheEnemyOnlyWhileTheLampBurns(t *testing.T) {
	s := posted(t, "soldier")
	s.SetLight(lampsAt(true, v(15, 11)))
	s.target.Pos = v(15, 10)
	s.run(second)
	if why := fmt.Sprint(s.Explain(0, s.target)); s.Senses() || !strings.Contains(why, "hidden in the dark") {
		t.Error(why)
	}
	var before guard.Squad
	before.CopyFrom(s.Squad)
	s.SwitchLamp(0, true)
	s.until("Chase")
	if before.Guard(0).Sees(s.target.Pos) {
		t.Error("the lamp was lit in a copy too")
	}
}

func TestOneArrowTurnsALamplighterIntoOneWhoPutsLampsOut(t *testing.T) {
	for _, c := range []struct{ when, to string }{
		{"at_waypoint", "Light"}, {"at_waypoint", "Douse"}, {"sees_dark_lamp", "Light"}, {"sees_lit_lamp", "Douse"},
	} {
		lights := c.to == "Light"
		s := newScene(t, field(20), noDice).add(brain(t, fmt.Sprintf(lamplighter, c.when, c.to)), guard.Loop(v(3, 3), v(15, 3), v(15, 15), v(3, 15)))
		s.SetLight(lampsAt(lights, v(2, 2), v(16, 2), v(16, 16), v(2, 16)))
		s.run(45 * second)
		for lamp := range 4 {
			if s.Light().Burns(lamp) != lights {
				t.Errorf("%v: he left lamp %d, and went %s", c, lamp, s.story(0))
			}
		}
		if n := s.count(guard.LitLamp) + s.count(guard.PutOutLamp); n != 4 {
			t.Errorf("%v: he worked %d times", c, n)
		}
	}
}

func TestHeKnowsNothingOfALampBehindHimOrBehindAWall(t *testing.T) {
	for _, when := range []string{"sees_dark_lamp", "at_waypoint"} {
		s := newScene(t, nav.ParseGrid(`
			.......#..
			..........`), noDice).add(brain(t, fmt.Sprintf(lamplighter, when, "Light")), guard.Post(v(4.5, 0.5), 0))
		s.SetLight(lampsAt(true, v(1.5, 0.5), v(8.5, 0.5)))
		s.run(5 * second)
		if s.count(guard.LitLamp) > 0 || s.Guard(0).Pos != v(4.5, 0.5) {
			t.Errorf("%s: he went to %v", when, s.Guard(0).Pos)
		}
	}
}

func TestALampOutOfHisReachDoesNotHoldHim(t *testing.T) {
	s := newScene(t, nav.ParseGrid(".....~~~."), noDice).add(brain(t, fmt.Sprintf(lamplighter, "sees_dark_lamp", "Light")), guard.Post(v(2.5, 0.5), 0))
	s.SetLight(lampsAt(true, v(8.5, 0.5)))
	s.run(15 * second)
	s.wantStory(0, "Light Walk")
	if s.Light().Burns(0) || s.Guard(0).Spot() != v(8.5, 0.5) {
		t.Errorf("his spot is %v", s.Guard(0).Spot())
	}
}
