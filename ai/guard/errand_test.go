package guard_test

import (
	"fmt"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

func TestHeGoesToTheNearestAreaThatHeCanReach(t *testing.T) {
	s := newScene(t, nav.ParseGrid(`
		..#.........
		..#......#..
		..#.........`), noDice)
	s.add(brain(t, "{states: {Go: {do: {walk_to: HALL}}, There: stand}, rules: [{from: Go, when: [arrived, in_area hall], to: There}]}"), guard.Post(v(3.5, 1.5), 0))
	s.SetAreas(guard.Area{Name: "hall", Shape: geom.NewPolygon(v(1.5, 1.5))},
		guard.Area{Name: "Hall", Shape: geom.NewPolygon(v(8, 0), v(11, 0), v(11, 3), v(8, 3))}) // round a pillar
	s.until("There")
	if at := s.Guard(0).Pos; at.X < 8 {
		t.Errorf("he is at %v", at)
	}
}

func TestWithNoSuchAreaHeHasArrivedAtOnce(t *testing.T) {
	s := posted(t, "{states: {Go: {do: {run_to: bell}}, There: stand}, rules: [{from: Go, when: arrived, to: There}]}")
	if ticks := s.until("There"); ticks > 2 {
		t.Errorf("it took %d ticks", ticks)
	}
}

const runaway = `
body: {sight_angle: 360}
states: {Wait: stand, Flee: flee, Safe: stand}
rules: [{from: Wait, when: sees_enemy, to: Flee}, {from: Flee, when: arrived, to: Safe}]`

func TestHeFleesPastADeadEndAndNeverThroughTheEnemy(t *testing.T) {
	s := newScene(t, nav.ParseGrid(`
		..........###
		######.######
		######.######
		.......######
		.############
		.............`), noDice).add(brain(t, runaway), guard.Post(v(5.5, 0.5), 180))
	s.target.Pos = v(2.5, 0.5)
	for range 10 * second {
		s.step()
		if at := s.Guard(0).Pos; at.Dist(s.target.Pos) < 2.9 {
			t.Fatalf("he came to %v", at)
		}
	}
	if at := s.Guard(0).Pos; at.Y < 5 || s.state(0) != "Safe" {
		t.Errorf("he is in %s at %v", s.state(0), at)
	}
}

func TestHeFleesFromAnyDistanceButStaysWhenCornered(t *testing.T) {
	const flight = "{body: {sight_angle: 360}, states: {Flee: flee}}"
	for _, enemy := range []geom.Vec{v(20.95, 20.5), v(20.1, 19.95), v(21.2, 21.2), nowhere} {
		s := newScene(t, field(40), noDice).add(brain(t, flight), guard.Post(v(20.2, 20.5), 0))
		s.target.Pos = enemy
		s.run(4 * second)
		if at := s.Guard(0).Pos; at.Within(10, v(20.2, 20.5)) {
			t.Errorf("from %v he fled to %v", enemy, at)
		}
	}
	s := newScene(t, nav.ParseGrid("........"), noDice).add(brain(t, flight), guard.Post(v(0.3, 0.5), 0))
	s.target.Pos = v(0.95, 0.5)
	s.run(second)
	if at := s.Guard(0).Pos; at != v(0.3, 0.5) {
		t.Errorf("in a dead end he went to %v", at)
	}
}

func TestHeRunsAtOnceToAComradeInView(t *testing.T) {
	s := posted(t, "{states: {A: stand, Run: run_to_comrade}, rules: [{from: A, when: knows_comrade, to: Run}]}")
	s.add(brain(t, "states: {A: stand}"), guard.Post(v(16, 10), 0))
	s.run(10)
	if at := s.Guard(0).Pos; at.X < 10.5 || at.Y != 10 {
		t.Errorf("he is at %v", at)
	}
}

func TestErrandsToAndFroGetNoWarning(t *testing.T) {
	for _, terms := range [][2]string{{"arrived", "arrived"}, {"in_area a", "in_area b"}, {"level_in Day", "level_in Night"}} {
		b := brain(t, fmt.Sprintf("{states: {A: {do: {walk_to: a}}, B: {do: {walk_to: b}}}, rules: [{from: A, when: %s, to: B}, {from: B, when: %s, to: A}]}", terms[0], terms[1]))
		if len(b.Warnings) > 0 {
			t.Error(b.Warnings)
		}
	}
}

func TestHeRunsToTheComradeWhomHeSawAndNotToOneUnseen(t *testing.T) {
	s := posted(t, `
states: {Look: stand, Away: {do: {walk_to: far}}, Run: run_to_comrade, There: stand}
rules:
  - {from: Look, when: [comrades == 1, knows_comrade], to: Away}
  - {from: Away, when: arrived, to: Run}
  - {from: Run, when: arrived, to: There}`)
	still := brain(t, "states: {A: stand}")
	s.add(still, guard.Post(v(15, 10), 0)).add(still, guard.Post(v(1, 30), 0))
	s.SetAreas(guard.Area{Name: "far", Shape: geom.NewPolygon(v(10, 30))})
	s.until("There")
	if at := s.Guard(0).Pos; !at.Within(1.5, v(15, 10)) {
		t.Errorf("he is at %v", at)
	}
}

func TestAStatesBodyLastsWhileHeIsInsideIt(t *testing.T) {
	s := newScene(t, field(40), noDice)
	s.Add(guard.Recruit{Route: guard.Post(v(5, 5), 0), Tweak: func(b *guard.Body) { b.SightRange, b.RunSpeed = 3, 5 }, Brain: brain(t, `
states:
  Keen: {body: {sight_range: 20, sight_angle: 40}, states: {A: {}, B: {body: {sight_angle: 10}}}}
  Dull: {}
rules: [{from: A, when: sees_enemy, to: B}, {from: B, to: Dull}]`)})
	s.target.Pos = v(22, 5)
	for _, want := range [][3]float64{{20, 40, 5}, {20, 10, 5}, {3, 90, 5}} {
		if b := s.Guard(0).Body(); [3]float64{b.SightRange, b.SightAngle, b.RunSpeed} != want {
			t.Errorf("in %s he has %+v", s.state(0), b)
		}
		s.step()
	}
}

func TestAParentsActionGoesOnWhileItsChildrenChange(t *testing.T) {
	s := posted(t, `
states: {Fight: {do: club, states: {A: {}, B: {do: retaliate}}}}
rules: [{from: A, after: 0.1s, to: B}, {from: B, after: 0.1s, to: A}]`)
	s.target.Pos = v(10.9, 10)
	s.run(second)
	if s.count(guard.Hit) != 1 {
		t.Errorf("%d blows landed", s.count(guard.Hit))
	}
}

func TestAShoutOnLeavingDoesNotHoldHisArms(t *testing.T) {
	s := posted(t, "{states: {A: {on_exit: shout}, B: stand}, rules: [{from: A, to: B}]}")
	s.run(2)
	if s.count(guard.Shouted) != 1 || s.Guard(0).Stance != guard.Easy {
		t.Errorf("%d shouts, and the stance %v", s.count(guard.Shouted), s.Guard(0).Stance)
	}
}

func TestAComradeWhoIsShotTurnsOnTheShooter(t *testing.T) {
	s := posted(t, `
body: {health: 9}
states: {Wait: {do: stand, alert: true}, Feud: {do: [retaliate, club], alert: true}}
rules: [{from: Wait, when: hurt, to: Feud}]`)
	s.add(brain(t, "states: {Fire: {do: shoot, alert: true}}"), guard.Post(v(7, 10), 0))
	s.SetFriendlyFire(true)
	s.target.Pos = v(13, 10)
	for range 6 * second {
		s.step()
		if s.Guard(1).Dead {
			break
		}
	}
	if !s.Guard(1).Dead || s.count(guard.Hit) > 0 {
		t.Errorf("the shooter has %d health, and the target took %d blows", s.Guard(1).Health(), s.count(guard.Hit))
	}
}

func TestAReserveIsNowhereUntilHeIsDeployed(t *testing.T) {
	s := newScene(t, field(20), noDice)
	s.Add(guard.Recruit{Brain: brain(t, "soldier"), Route: guard.Post(v(5, 5), 0), InReserve: true})
	s.add(brain(t, "veteran"), guard.Post(v(2, 5), 0))
	s.target.Pos = v(11, 5)
	s.run(second)
	s.wantStory(0, "")
	s.wantStory(1, "Turn")
	s.Deploy(0)
	s.Deploy(0)
	s.step()
	s.wantStory(0, "Chase")
}
