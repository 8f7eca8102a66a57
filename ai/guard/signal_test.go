package guard_test

import (
	"testing"

	"github.com/cudgel/cudgel/ai/guard"
)

const (
	crier    = "{states: {Wait: stand, Cried: stand}, rules: [{from: Wait, when: sees_enemy, send: Alarm, to: Cried}]}"
	listener = "{states: {Wait: stand, Come: investigate}, rules: [{from: Wait, when: signal ALARM, to: Come}]}"
)

func TestASignalReachesEverybodyInTheNextTickAndTellsOnlyComrades(t *testing.T) {
	s := newScene(t, field(200), noDice).add(brain(t, listener), guard.Post(v(190, 190), 0)).add(brain(t, crier), guard.Post(v(5, 5), 0))
	s.add(brain(t, listener), guard.Post(v(190, 5), 0))
	s.Add(guard.Recruit{Brain: brain(t, listener), Route: guard.Post(v(5, 190), 0), Side: "rebels"})
	s.target.Pos = v(8, 5)
	s.step()
	if s.state(0) != "Wait" || s.state(2) != "Wait" || !s.Signalled("alarm") {
		t.Fatal("it came too soon, or is not on its way")
	}
	s.step()
	for i, want := range map[int]struct{ x, y float64 }{0: {8, 5}, 2: {8, 5}, 3: {5, 190}} {
		if g := s.Guard(i); s.state(i) != "Come" || g.Spot() != v(want.x, want.y) {
			t.Errorf("soldier %d is in %s, and goes by %v", i, s.state(i), g.Spot())
		}
	}
	if s.Signalled("alarm") {
		t.Error("it lasted more than a tick")
	}
}

func TestASignalOutlastsOtherRulesWithItsPlace(t *testing.T) {
	s := posted(t, `
states: {A: stand, B: stand, C: stand, D: stand, Come: stand}
rules: [{from: A, to: B}, {from: B, to: C}, {from: C, to: D}, {from: D, when: signal go, to: Come}]`)
	s.SendAbout("Go", guard.Target{Pos: v(3, 4)})
	s.run(4)
	s.wantStory(0, "B C D Come")
	if s.Guard(0).Spot() != v(3, 4) {
		t.Errorf("he goes by %v", s.Guard(0).Spot())
	}
}

func TestACallersSignalTellsNoPlace(t *testing.T) {
	s := posted(t, listener)
	s.SendAbout("alarm", guard.Target{Pos: v(3, 4)})
	s.run(2)
	s.add(brain(t, listener), guard.Post(v(20, 20), 0))
	s.Send("alarm")
	s.run(2)
	if s.state(1) != "Come" || s.Guard(1).Spot() != v(20, 20) {
		t.Errorf("he is in %s, and goes by %v", s.state(1), s.Guard(1).Spot())
	}
}

func TestANoiseIsCountedOnceAlthoughATransitionKeepsIt(t *testing.T) {
	s := posted(t, `
vars: {noises: 0}
states: {Calm: {states: {A: stand, B: stand}}}
rules: [{from: Calm, when: hears_noise, add: {noises: 1}}, {from: A, after: 2s, to: B}, {from: B, after: 2s, to: A}]`)
	for range 5 {
		s.run(second - 1)
		s.step(guard.Noise{Pos: v(12, 12), Radius: 9})
	}
	s.run(5)
	if g := s.Guard(0); g.Mind.Var(0) != 5 || g.Spot() != v(12, 12) {
		t.Errorf("he counted %v, and goes by %v", g.Mind.Var(0), g.Spot())
	}
}

func TestANoiseIsNotCountedAgainWhenHeComesStraightBack(t *testing.T) {
	s := posted(t, `
vars: {noises: 0, trips: 0}
states: {Calm: stand, Away: stand}
rules:
  - {from: Calm, when: hears_noise, add: {noises: 1}}
  - {from: Calm, when: noises >= 1, set: {noises: 0}, add: {trips: 1}, to: Away}
  - {from: Away, to: Calm}`)
	for range 3 {
		s.step(guard.Noise{Pos: v(12, 12), Radius: 9})
		s.run(10)
	}
	if trips := s.Guard(0).Mind.Var(1); trips != 3 {
		t.Errorf("%v trips for 3 noises", trips)
	}
}

func TestAReactionCountsEachCorpseInView(t *testing.T) {
	s := posted(t, "{vars: {n: 0}, states: {A: stand}, rules: [{from: A, when: sees_corpse, add: {n: 1}}]}")
	for i := range 3 {
		s.add(brain(t, "soldier"), guard.Post(v(12+float64(i), 10), 0)).Strike(i + 1)
	}
	s.run(10)
	if n := s.Guard(0).Mind.Var(0); n != 3 {
		t.Errorf("he counted %v", n)
	}
}

func TestARepeatingChanceIsRolledEachTime(t *testing.T) {
	s := newScene(t, field(9), dice(3)).add(brain(t, "{states: {A: stand}, rules: [{from: A, chance: 50%, every: 1s, send: ping}]}"), guard.Post(v(4, 4), 0))
	s.run(100 * second)
	if rolls := s.count(guard.Decided); rolls != 100 {
		t.Errorf("%d rolls", rolls)
	}
	wantShare(t, "it came off", s.count(guard.Sent), 100, 0.5)
}

func TestAWitnessIsBelievedBeforeOneWhoKnowsNothing(t *testing.T) {
	const late = "{states: {A: stand, B: stand}, rules: [{from: A, after: 1s, send: alarm, to: B}]}"
	s := newScene(t, field(60), noDice).add(brain(t, listener), guard.Post(v(50, 50), 0))
	s.add(brain(t, late), guard.Post(v(5, 5), 0)).add(brain(t, late), guard.Post(v(5, 50), 0))
	s.target.Pos = v(8, 5)
	s.step()
	s.target.Pos = nowhere
	s.until("Come")
	if spot := s.Guard(0).Spot(); spot != v(8, 5) {
		t.Errorf("he goes by %v", spot)
	}
}
