package guard_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

const alwaysSearches = "rules: [{id: notice, chance: 100%}, {id: lose, to: Search}]"

// wanderer is the baseline: from the last-seen spot he runs to one random place
// nearby after another.
func wanderer(t *testing.T, random *rand.Rand) *guard.Brain {
	var goal geom.Vec
	vocabulary := guard.Vocabulary()
	vocabulary.Actions = append(vocabulary.Actions, fsm.Action[guard.Guard]{
		Name:  "wander",
		Enter: func(g guard.Guard, _ string) { goal = g.Spot() },
		Tick: func(g guard.Guard) {
			if g.RunTo(goal) {
				goal = g.Pos.Add(geom.Heading(360 * random.Float64()).Scale(2 + 4*random.Float64()))
			}
		},
	})
	b, err := guard.ParseBrain("{extends: soldier, states: {Search: {do: wander}}, "+alwaysSearches+"}", vocabulary)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// town is blocks of wall and patches of grass, strewn at random.
func town(random *rand.Rand) *nav.Grid {
	var ground [32][32]nav.Terrain
	for i := range 44 {
		x, y, terrain, w, h := random.IntN(32), random.IntN(32), nav.Wall, 1+random.IntN(5), 1+random.IntN(5)
		if i%4 == 0 {
			terrain, w, h = nav.Cover, 2, 2
		}
		for n := range w * h {
			ground[min(y+n/w, 31)][min(x+n%w, 31)] = terrain
		}
	}
	return nav.NewGrid(32, 32, func(c nav.Cell) nav.Terrain { return ground[c.Y][c.X] })
}

// escape has the player seen, run off to a place that is hidden from where he
// stood, and wait there. It reports whether a search began, and if it found him.
func escape(t *testing.T, b *guard.Brain, seed int) (searched, found bool) {
	random := rand.New(rand.NewPCG(uint64(seed), 5))
	grid := town(random)
	around := func(p geom.Vec, least, most float64) geom.Vec {
		return nav.CellAt(p.Add(geom.Heading(360 * random.Float64()).Scale(least + (most-least)*random.Float64()))).Center()
	}
	start := around(v(16, 16), 0, 6)
	post, hide := around(start, 5, 6.5), around(start, 4, 12)
	for try := 0; try < 50 && grid.Sees(start, hide) && grid.At(nav.CellAt(hide)) != nav.Cover; try++ {
		hide = around(start, 4, 12)
	}
	corners, err := new(nav.Finder).Route(grid, start, hide, guard.Radius)
	if err != nil || !grid.Connected(nav.CellAt(start), nav.CellAt(post)) {
		return false, false
	}
	s := newScene(t, grid, dice(seed)).add(b, guard.Post(post, start.Sub(post).Degrees()))
	s.target = guard.Target{Pos: start, TopSpeed: 4.6}
	for range 20 * second {
		s.step()
		goal := hide
		if len(corners) > 0 {
			goal = corners[0].Center()
		}
		if s.target.Pos = s.target.Pos.Lerp(goal, min(s.target.TopSpeed/second/s.target.Pos.Dist(goal), 1)); s.target.Pos.Within(1e-9, goal) && len(corners) > 0 {
			corners = corners[1:]
		}
		switch state := s.state(0); {
		case state == "Search":
			searched = true
		case searched || state != "Chase":
			return searched, searched && state == "Chase"
		}
	}
	return false, false
}

func TestTheSearchFindsTwiceAsOftenAsWandering(t *testing.T) {
	tally := func(b *guard.Brain) (searches, finds int) {
		for seed := range 12_000 {
			searched, found := escape(t, b, seed)
			if searched {
				searches++
			}
			if found {
				finds++
			}
		}
		return searches, finds
	}
	searches, finds := tally(brain(t, "{extends: soldier, "+alwaysSearches+"}"))
	_, luck := tally(wanderer(t, rand.New(rand.NewPCG(6, 6))))
	if t.Logf("of %d escapes, searching found %d and wandering %d", searches, finds, luck); finds < 2*luck || luck == 0 {
		t.Fail()
	}
}

func TestBeliefLastsAsLongAsTheSearch(t *testing.T) {
	s := posted(t, "{extends: soldier, "+alwaysSearches+"}")
	s.target.Pos = v(14, 10)
	s.step()
	s.target.Pos = nowhere
	s.until("Search")
	s.run(2)
	g := s.Guard(0)
	if belief := g.Belief(); belief.Holds(nav.Cell{X: 16, Y: 10}) || !belief.Holds(nav.Cell{X: 13, Y: 13}) || belief.Holds(nav.Cell{X: 14, Y: 24}) {
		t.Error("he should rule out what he sees, and what is too far to have been reached")
	}
	if ticks := s.until("Turn"); ticks != 8*second-2 || g.Belief() != nil {
		t.Errorf("he gave up after %d ticks", ticks)
	}
}
