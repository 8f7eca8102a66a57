package guard_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

var nan, inf = math.NaN(), math.Inf(1)

func TestARecruitWhoCannotServeIsRefusedInPlainWords(t *testing.T) {
	s, soldier, post := newScene(t, field(9), noDice), brain(t, "soldier"), guard.Post(v(2, 2), 0)
	tweaked := func(tweak func(*guard.Body)) func() {
		return func() { s.Add(guard.Recruit{Brain: soldier, Route: post, Tweak: tweak}) }
	}
	dressed := func(look guard.Look) func() {
		odd := *soldier
		odd.Look = look
		return func() { s.add(&odd, post) }
	}
	for _, test := range []struct {
		want string
		call func()
	}{
		{"needs a brain", func() { s.add(nil, post) }},
		{"needs a brain", func() { s.add(&guard.Brain{}, post) }},
		{"needs a point", func() { s.add(soldier, guard.Loop()) }},
		{"not finite", func() { s.add(soldier, guard.Loop(v(1, 1), v(nan, 1))) }},
		{"not finite", func() { s.add(soldier, guard.Post(v(1, 1), inf)) }},
		{"walk_speed: -2 is out of range", tweaked(func(b *guard.Body) { b.WalkSpeed = -2 })},
		{"sight_range: NaN is out of range", tweaked(func(b *guard.Body) { b.SightRange = nan })},
		{"memory: 7200 is out of range", tweaked(func(b *guard.Body) { b.Memory = 2 * time.Hour })},
		{"size: 3 is out of range", dressed(guard.Look{Size: 3})},
		{"size: NaN is out of range", dressed(guard.Look{Size: nan})},
		{"hat: 7 is not one of the hats", dressed(guard.Look{Size: 1, Hat: guard.Hound + 1})},
		{"weapon: 6 is not one of the weapons", dressed(guard.Look{Size: 1, Weapon: guard.Sword + 1})},
		{"a state that the brain lacks", func() {
			odd := *soldier
			odd.StateBodies = map[fsm.StateID]func(*guard.Body){99: func(*guard.Body) {}}
			s.add(&odd, post)
		}},
		{"must come from NewSquad", func() {
			var q guard.Squad
			q.SetGrid(field(9))
			q.Add(guard.Recruit{Brain: soldier, Route: post})
		}},
		{"no grid", func() { new(guard.Squad).Add(guard.Recruit{Brain: soldier, Route: post}) }},
	} {
		if got := panicOf(test.call); !strings.Contains(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
	if s.add(soldier, guard.Post(v(5, 5), 0)); s.Len() != 1 || s.Guard(0).Waypoint() != v(5, 5) {
		t.Error("a refusal left something behind")
	}
}

func TestASoldierInAWallOrOffTheMapIsPutOnTheFloor(t *testing.T) {
	grid := nav.ParseGrid("#....")
	s := newScene(t, grid, noDice)
	s.add(brain(t, "soldier"), guard.Post(v(0.5, 0.5), 0)).add(brain(t, "soldier"), guard.Loop(v(90, -7), v(3.5, 0.5)))
	for _, grid := range []*nav.Grid{grid, nav.ParseGrid("##..")} {
		s.SetGrid(grid)
		for i := range s.Len() {
			if at := s.Guard(i).Pos; !grid.Fits(at, guard.Radius) {
				t.Errorf("soldier %d is at %v", i, at)
			}
		}
	}
}

func TestTheShortestReachStillLandsABlow(t *testing.T) {
	s := newScene(t, field(20), noDice)
	s.Add(guard.Recruit{Brain: brain(t, "soldier"), Route: guard.Post(v(2.5, 2), 0), Tweak: func(b *guard.Body) { b.Reach = 0.65 }})
	s.target.Pos = v(9.5, 2)
	if s.run(3 * second); s.count(guard.Hit) == 0 {
		t.Errorf("he stands at %v: %s", s.Guard(0).Pos, s.story(0))
	}
}

func TestASoldierIsNotSentToAPlaceThatIsNotFinite(t *testing.T) {
	g := newScene(t, field(9), noDice).add(brain(t, "soldier"), guard.Post(v(2, 2), 0)).Guard(0)
	for _, odd := range []geom.Vec{v(nan, nan), v(inf, 3), v(3, -inf)} {
		for name, call := range map[string]func(){"WalkTo": func() { g.WalkTo(odd) }, "RunTo": func() { g.RunTo(odd) }, "Face": func() { g.Face(odd) }} {
			if got := panicOf(call); !strings.Contains(got, "is not finite") || g.Pos != v(2, 2) {
				t.Errorf("%s(%v): %q, and he is at %v", name, odd, got, g.Pos)
			}
		}
	}
}

func TestATargetThatIsNotFiniteHarmsNobody(t *testing.T) {
	for _, odd := range []geom.Vec{v(nan, nan), v(inf, 3), v(3, -inf)} {
		s := newScene(t, field(200), dice(1)).add(brain(t, "veteran"), guard.Post(v(100, 100), 0))
		s.target.Pos = v(100.5, 100)
		s.until("Fight")
		s.Strike(0)
		s.target = guard.Target{Pos: odd, TopSpeed: inf}
		s.run(20 * second)
		if text := poses(s.Squad); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || s.Guard(0).State().Alert {
			t.Errorf("after %v:\n%s", odd, text)
		}
	}
}

func TestANoiseWithNoRadiusOrNoPlaceIsSilent(t *testing.T) {
	s := posted(t, "veteran")
	s.step(guard.Noise{Pos: v(10, 11), Radius: -5}, guard.Noise{Pos: v(10, 11), Radius: nan}, guard.Noise{Pos: v(inf, 0), Radius: inf})
	s.wantStory(0, "Turn")
}

func TestAVocabularyMayLeaveBuiltInSensesOut(t *testing.T) {
	for _, name := range []string{"sees_corpse", "hears_noise"} {
		vocabulary := guard.Vocabulary()
		vocabulary.Senses = slices.DeleteFunc(vocabulary.Senses, func(s fsm.Sense[guard.Guard]) bool { return s.Name == name })
		rifleman, err := guard.LoadBrain("rifleman", vocabulary)
		if err != nil {
			t.Fatal(err)
		}
		s := newScene(t, field(40), noDice).add(rifleman, guard.Loop(v(2, 2), v(30, 2)))
		if s.until("Stand"); s.Guard(0).Spot() != v(2, 2) {
			t.Errorf("without %s, tiring gave him the spot %v", name, s.Guard(0).Spot())
		}
	}
}
