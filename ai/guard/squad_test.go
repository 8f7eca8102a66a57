package guard_test

import (
	"strconv"
	"strings"
	"testing"
	"unsafe"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/internal/move"
)

func TestWhatTheEnemyDoesUnsensedChangesNothing(t *testing.T) {
	brains, searched := builtIn(t), 0
	for seed := range 150 {
		gone, point := rabble(t, seed, brains)
		lurking, _ := rabble(t, seed, brains)
		gone.target.Pos = point()
		lurking.target = gone.target
		for tick := range 20 * second {
			if tick > 2*second {
				gone.target.Pos, lurking.target.Pos = nowhere, point()
				for i := range lurking.Len() {
					if g := lurking.Guard(i); g.Sees(lurking.target.Pos) || g.Pos.Within(1.6, lurking.target.Pos) {
						lurking.target.Pos = nowhere
					}
				}
			}
			gone.step()
			if lurking.step(); tick%20 == 0 && poses(gone.Squad) != poses(lurking.Squad) {
				t.Fatalf("seed %d, tick %d:\n%s\n%s", seed, tick, poses(gone.Squad), poses(lurking.Squad))
			}
		}
		searched += strings.Count(gone.story(0)+gone.story(1), "Search")
	}
	if searched < 5 {
		t.Errorf("only %d searches were compared", searched)
	}
}

func TestACopyGoesTheSameWayByItself(t *testing.T) {
	s, point := rabble(t, 5, builtIn(t))
	var twin guard.Squad
	for range 12 {
		s.target.Pos = point()
		s.run(second)
		twin.CopyFrom(s.Squad)
		before := poses(&twin)
		if s.run(2 * second); poses(&twin) != before {
			t.Fatal("the copy moved with the original")
		}
		for range 2 * second {
			twin.Step(s.target)
		}
		if poses(&twin) != poses(s.Squad) || twin.Bytes() != s.Bytes() {
			t.Fatalf("%s\n%s", poses(&twin), poses(s.Squad))
		}
	}
}

func TestAddingASoldierLeavesTheOthersDiceAlone(t *testing.T) {
	story := func(extra int) string {
		s := newScene(t, field(60), dice(7))
		moody := brain(t, "{extends: soldier, rules: [{id: set_off, chance: 50%, retry: 0.1s}]}")
		for range extra {
			s.add(moody, guard.Loop(v(40, 40), v(42, 40)))
		}
		s.Add(guard.Recruit{Brain: moody, Route: guard.Loop(v(2, 2), v(3, 2)), Luck: 99})
		s.run(20 * second)
		return s.story(extra)
	}
	if alone := story(0); alone != story(3) || !strings.Contains(alone, "miss") {
		t.Errorf("%s\n%s", alone, story(3))
	}
}

func TestANewBrainKeepsTheStatesThatStillExist(t *testing.T) {
	s := posted(t, "veteran").add(brain(t, "veteran"), guard.Post(v(30, 30), 0))
	s.target.Pos = v(15, 10)
	s.step(guard.Noise{Pos: v(30, 33), Radius: 5})
	slow := brain(t, "{extends: soldier, body: {run_speed: 0.6}}")
	s.Rebrain(func(*guard.Brain) *guard.Brain { return slow })
	at := s.Guard(0).Pos
	if s.state(0) != "Chase" || s.state(1) != "Walk" {
		t.Errorf("they are in %s and %s", s.state(0), s.state(1))
	}
	if s.run(second); !s.Guard(0).Pos.Within(1e-6, at.Add(v(0.6, 0))) || s.Guard(0).Body().RunSpeed != 0.6 {
		t.Errorf("he ran from %v to %v", at, s.Guard(0).Pos)
	}
}

func TestTheDismissedLeaveNoCorpseAndTheUnnamedGetAName(t *testing.T) {
	s := posted(t, "veteran")
	s.Reserve(1)
	s.Add(guard.Recruit{Name: "Otto", Brain: brain(t, "soldier"), Route: guard.Post(v(12, 10), 0)})
	s.Dismiss(1)
	s.run(second)
	s.wantStory(0, "Turn")
	if a, b := s.Guard(0), s.Guard(1); a.Name() != "soldier-1" || b.Name() != "Otto" || !b.Gone || b.Health() != 0 || s.Strike(1) {
		t.Errorf("%s and %s: %+v", a.Name(), b.Name(), b.Soldier)
	}
}

func TestAVeteranStillNoticesCorpsesAfterAMassacre(t *testing.T) {
	s, soldier := posted(t, "veteran"), brain(t, "soldier")
	for range 70 {
		s.add(soldier, guard.Post(s.Guard(0).Pos.Add(s.Guard(0).Heading.Scale(0.7)), 0))
		s.Strike(s.Len() - 1)
		s.until("Investigate")
		s.until("Walk")
		s.until("Turn")
		s.run(second)
	}
}

func TestBadFiguresAndLooksAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"body: {walk_speed: 0}":    "0 is out of range; it lies between 0.01 and 60 tiles a second",
		"body: {sight_rang: 2}":    `did you mean "sight_range"?`,
		"body: {memory: -1s}":      "memory",
		"body: {health: 1.5}":      "health",
		"look: {hat: plum}":        `did you mean "plume"?`,
		"look: {size: 9}":          "between 0.5 and 2",
		"look: {boots: red}":       `unknown key "boots"`,
		"kind: level, states: {A}": "level",
	} {
		if _, err := guard.ParseBrain("{extends: soldier, "+text+"}", guard.Vocabulary()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", text, want, err)
		}
	}
}

func TestAPatrolKnowsThatHisEnemyIsNotYetLost(t *testing.T) {
	s := newScene(t, field(60), noDice).add(brain(t, `
states: {Walk: follow_route, Glance: follow_route, Shrug: stand}
rules: [{from: Walk, when: sees_enemy, to: Glance}, {from: Glance, when: enemy_lost, to: Shrug}]`), guard.Loop(v(10, 30), v(50, 30)))
	s.target.Pos = v(14, 30)
	s.step()
	s.target.Pos = nowhere
	if ticks := s.until("Shrug"); ticks != 4*second {
		t.Errorf("he lost him after %d ticks, and not after his memory", ticks)
	}
}

// Otherwise what a tick reads of each man lies across two cache lines, and a large army is half as slow again.
func TestSoldiersAndWalkersFillWholeCacheLines(t *testing.T) {
	const line = 64
	if soldier, walker := unsafe.Sizeof(guard.Soldier{}), unsafe.Sizeof(move.Walker{}); strconv.IntSize == 64 && soldier%line+walker%line != 0 {
		t.Errorf("they are %d and %d bytes; change their padding", soldier, walker)
	}
}
