package guard_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
)

// A siege is waves of soldiers: five a second fall, and are removed after ten seconds.
type siege struct {
	*scene
	brain *guard.Brain
	next  int
	gangs bool // every few recruits are a new side
}

const garrison, corpses = 100, 50

func newSiege(t testing.TB) *siege {
	s := &siege{scene: newScene(t, field(60), dice(1)), brain: brain(t, "veteran")}
	s.target.Pos = v(30, 30)
	for range garrison {
		s.recruit()
	}
	return s
}

func (s *siege) sideOf(recruit int) string {
	if s.gangs {
		return fmt.Sprint("gang ", recruit/20)
	}
	return ""
}

func (s *siege) recruit() {
	at := v(float64(s.next*7%58+1), float64(s.next*13%58+1))
	s.Add(guard.Recruit{
		Name: fmt.Sprint("no ", s.next), Side: s.sideOf(s.next), Brain: s.brain,
		Route: guard.Loop(at, v(at.Y, at.X), v(5, 5)), Tweak: func(b *guard.Body) { b.Health = 1 },
	})
	s.next++
}

// wave replaces one soldier, and lets some ticks pass.
func (s *siege) wave(ticks int) {
	s.Strike(s.next - garrison)
	s.Remove(s.next - garrison - corpses)
	s.recruit()
	for range ticks {
		s.Step(s.target)
	}
}

func liveBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func TestAnHourOfWavesTakesNoMoreMemoryThanTheFirstMinute(t *testing.T) {
	const wavesAMinute = 300
	empty := liveBytes()
	s := newSiege(t)
	minute := func() (most int) {
		for i := range wavesAMinute {
			s.wave(1 - min(i%10, 1)) // fewer ticks than in a game, to be quick
			most = max(most, s.Bytes())
		}
		return most
	}
	first, firstHeap := minute(), liveBytes()-empty
	for range 58 {
		minute()
	}
	last, lastHeap := minute(), liveBytes()-empty
	if 10*last > 11*first || 2*lastHeap > 3*firstHeap || s.Len() != garrison+corpses {
		t.Errorf("a copy went from %d to %d bytes, and the heap from %d to %d, with %d soldiers", first, last, firstHeap, lastHeap, s.Len())
	}
}

func TestOldSidesAndSignalsAreForgotten(t *testing.T) {
	s := newSiege(t)
	s.gangs = true
	var sizes []int
	for range 3 {
		for range 700 {
			s.Send(fmt.Sprint("wave", s.next))
			s.wave(1)
		}
		sizes = append(sizes, len(save(t, s.Squad)))
	}
	if len(s.Sides()) > (garrison+corpses)/20+3 || 10*sizes[2] > 12*sizes[0] {
		t.Errorf("there are %d sides, and the saves took %v bytes", len(s.Sides()), sizes)
	}
	for index, g := range s.All() {
		if g.Side() != s.sideOf(index) {
			t.Fatalf("%d is on the side %q", index, g.Side())
		}
	}
}

func TestEveryEventsSoldierCanBeReadEvenIfRemoved(t *testing.T) {
	s, point := rabble(t, 1, builtIn(t))
	brains := []*guard.Brain{brain(t, "rifleman"), brain(t, "{extends: grunt, side: bandits}")}
	removed := 0
	for range 30 * second {
		for _, e := range s.Step(s.target) {
			if s.Guard(e.Soldier).Gone {
				removed++
			}
			if e.Kind == guard.Fired || e.Kind == guard.Wounded || e.Kind == guard.Felled {
				s.Remove(e.Soldier)
			}
			for s.Len() < 20 {
				s.add(brains[s.Len()%2], guard.Loop(point(), point()))
			}
		}
	}
	if removed == 0 {
		t.Error("no event named a removed soldier")
	}
}

func TestAViewFromBeforeARewindNeverShowsAnother(t *testing.T) {
	s := newSiege(t)
	var past guard.Squad
	past.CopyFrom(s.Squad)
	for range 200 {
		s.wave(1)
	}
	view := s.Guard(s.next - garrison)
	s.CopyFrom(&past)
	if got := panicOf(func() { view.Name() }); int(view.Index) != s.next-garrison || !strings.Contains(got, "out of date") {
		t.Errorf("it has the index %d, and its name is: %s", view.Index, got)
	}
}

func BenchmarkWaves(b *testing.B) {
	const wavesAMinute, ticksAWave = 300, second / 5
	for b.Loop() {
		s := newSiege(b)
		var took [60]time.Duration
		var heap [60]uint64
		for minute := range took {
			start := time.Now()
			for range wavesAMinute {
				s.wave(ticksAWave)
			}
			took[minute], heap[minute] = time.Since(start), liveBytes()
		}
		b.ReportMetric(float64(took[59])/float64(took[0]), "time-last/first")
		b.ReportMetric(float64(heap[59])/float64(heap[0]), "heap-last/first")
	}
}

func TestTheIndexOfARemovedSoldierMeansNobody(t *testing.T) {
	s := newSiege(t)
	view := s.Guard(3)
	for range 500 {
		s.wave(1)
	}
	before := s.Dump()
	s.Dismiss(3)
	s.Deploy(3)
	s.Remove(3)
	if _, found := s.Find(3); found || s.Strike(3) || s.Dump() != before {
		t.Error("his index still means somebody")
	}
	if got := panicOf(func() { s.Guard(3) }); !strings.Contains(got, "use Find or All") {
		t.Errorf("Guard: %s", got)
	}
	if got := panicOf(func() { view.Name() }); view.Index != 3 || !strings.Contains(got, "out of date") {
		t.Errorf("an old view has the index %d, and its name is: %s", view.Index, got)
	}
	for index, g := range s.All() {
		if g.Name() != fmt.Sprint("no ", index) || int(g.Index) != index || g.Route().Points[0].X != float64(index*7%58+1) {
			t.Errorf("%d is %s, with the route %v", index, g.Name(), g.Route())
		}
	}
}

func TestOthersCannotTellWhetherARemovedSoldiersMemoryWasFreed(t *testing.T) {
	run := func(takeOff func(*guard.Squad, int)) string {
		s, point := rabble(t, 3, builtIn(t))
		brains := []*guard.Brain{brain(t, "veteran"), brain(t, "{extends: rifleman, side: bandits}")}
		for wave := range 40 {
			s.target.Pos = point()
			if !s.Guard(wave).Dead {
				takeOff(s.Squad, wave)
			}
			s.add(brains[wave%2], guard.Loop(point(), point()))
			s.run(second / 2)
		}
		if s.count(guard.Wounded) == 0 || s.count(guard.Fired) == 0 {
			t.Error("they never fought")
		}
		return tell(s.events)
	}
	if run((*guard.Squad).Remove) != run((*guard.Squad).Dismiss) {
		t.Error("they went another way")
	}
}

func TestARemovedCorpseIsNotFound(t *testing.T) {
	for _, removed := range []bool{false, true} {
		s := newScene(t, field(20), noDice).add(brain(t, "veteran"), guard.Post(v(2, 2), 0)).add(brain(t, "soldier"), guard.Post(v(5, 2), 0))
		s.Strike(1)
		if removed {
			s.Remove(1)
		}
		if s.run(second); (s.story(0) == "Turn") != removed {
			t.Errorf("removed: %v, and he went %q", removed, s.story(0))
		}
	}
}

func TestAShotOutlivesItsSoldier(t *testing.T) {
	s := newScene(t, field(20), noDice).add(brain(t, "rifleman"), guard.Post(v(2, 2), 0))
	s.target.Pos = v(7, 2)
	for len(s.Shots()) == 0 {
		s.step()
	}
	for index := range 30 {
		s.Remove(index)
		s.add(brain(t, "soldier"), guard.Post(v(15, 15), 0))
	}
	s.run(second)
	if !slices.ContainsFunc(s.events, func(e guard.Event) bool { return e.Kind == guard.Hit && e.Soldier == 0 }) {
		t.Error("it never arrived")
	}
}

func TestActionsAndLoopsMayAddAndRemove(t *testing.T) {
	var phoenix *guard.Brain
	phoenix = brainWith(t, "states: {A: mine}", func(g guard.Guard) {
		q, recruit := g.Squad(), guard.Recruit{Brain: phoenix, Route: g.Route()}
		q.Remove(int(g.Index))
		q.Remove(int(q.Add(recruit).Index))
		q.Add(recruit)
	})
	s := newScene(t, field(9), fsm.Dice{}).add(phoenix, guard.Post(v(2, 2), 0)).add(phoenix, guard.Post(v(5, 5), 0))
	s.run(100)
	size := s.Bytes()
	s.run(1000)
	var seen []int
	for index, g := range s.All() {
		seen = append(seen, index)
		s.Add(guard.Recruit{Brain: phoenix, Route: g.Route()})
		s.Remove(index)
	}
	if !slices.Equal(seen, []int{4399, 4401}) || s.Len() != 2 || s.Bytes() > 3*size {
		t.Errorf("the loop saw %v, and left %d soldiers in %d bytes, from %d", seen, s.Len(), s.Bytes(), size)
	}
}
