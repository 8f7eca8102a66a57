package guard_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/internal/movingai"
	"github.com/cudgel/cudgel/ai/nav"
)

func TestHeReachesEachWaypointAtAnySpeedAndTurnRate(t *testing.T) {
	random, soldier := rand.New(rand.NewPCG(3, 3)), brain(t, "soldier")
	for try := range 200 {
		speed, rate := 0.3*math.Pow(200, random.Float64()), 20*math.Pow(1800, random.Float64())
		s, points := newScene(t, field(12), noDice), make([]geom.Vec, 3)
		for i := range points {
			points[i] = v(1+10*random.Float64(), 1+10*random.Float64())
		}
		g := s.Add(guard.Recruit{Brain: soldier, Route: guard.Loop(points...), Tweak: func(b *guard.Body) { b.WalkSpeed, b.TurnRate = speed, rate }})
		for leg := 1; leg <= 4; leg++ {
			from, to := g.Pos, points[leg%3]
			s.until("Walk")
			if ticks := s.until("Turn"); !g.Pos.Within(1e-6, to) || float64(ticks) > from.Dist(to)/speed*second+3 {
				t.Fatalf("try %d, at %v tiles and %v° a second: %d ticks from %v to %v, for %v", try, speed, rate, ticks, from, g.Pos, to)
			}
		}
	}
}

func TestARouteWithRepeatedPointsIsWalkedWithoutThem(t *testing.T) {
	a, b := v(2, 2), v(5, 2)
	s := newScene(t, field(9), noDice).add(brain(t, "soldier"), guard.Loop(a, a, b, b, a, a)).add(brain(t, "soldier"), guard.Loop(v(7, 7), v(7, 7)))
	s.run(5 * second)
	s.wantStory(0, "Turn Walk Turn Walk")
	if s.wantStory(1, "Turn"); len(s.Guard(0).Route().Points) != 2 || len(s.Guard(1).Route().Points) != 1 {
		t.Error(s.Guard(0).Route(), s.Guard(1).Route())
	}
}

func TestHeWalksThePublishedPathsAtLittleOverTheirLength(t *testing.T) {
	runner, worst := brain(t, "{extends: soldier, body: {walk_speed: 9, turn_rate: 3600}}"), 0.0
	for _, m := range movingai.Load(t) {
		for i := len(m.Queries) - 1; i >= 0; i -= 1 + len(m.Queries)/25 {
			query := m.Queries[i]
			q, walked := guard.NewSquad(m.Grid, noDice), 0.0
			g := q.Add(guard.Recruit{Brain: runner, Route: guard.Loop(query.From.Center(), query.To.Center())})
			for tick := 0; !g.Pos.Within(1e-6, query.To.Center()); tick++ {
				from := g.Pos
				q.Step(guard.Target{Dead: true})
				if walked += from.Dist(g.Pos); walked > 1.05*query.Length || float64(tick) > second*(query.Length+1) {
					t.Fatalf("%s, %+v: at %v after %.1f tiles", m.Name, query, g.Pos, walked)
				}
			}
			worst = max(worst, walked/max(query.Length, 1))
		}
	}
	t.Logf("at worst %.3f times the published length", worst)
}

func TestAcrossWaterHeWaitsAtTheBankAndThenGoesBackToHisPost(t *testing.T) {
	s := newScene(t, nav.ParseGrid("....~~...\n....~~..."), noDice).add(brain(t, "soldier"), guard.Post(v(1.5, 0.5), 10))
	s.target.Pos = v(7.5, 0.5)
	s.run(10 * second)
	g := s.Guard(0)
	if s.wantStory(0, "Chase"); !g.Pos.Within(1e-6, v(4-guard.Radius, 0.5)) {
		t.Errorf("he waits at %v", g.Pos)
	}
	s.target.Pos = nowhere
	s.run(10 * second)
	if s.wantStory(0, "Chase Turn Walk Turn"); !g.Pos.Within(1e-6, v(1.5, 0.5)) || g.Heading != geom.Heading(10) {
		t.Errorf("he stands at %v, facing %v", g.Pos, g.Heading)
	}
}

func TestHeGoesRoundAGateThatShutsAcrossHisWay(t *testing.T) {
	s := newScene(t, nav.ParseGrid(".......\n.......\n......."), noDice).add(brain(t, "soldier"), guard.Loop(v(0.5, 0.5), v(6.5, 0.5)))
	s.run(10)
	s.SetGrid(nav.ParseGrid("...#...\n...#...\n......."))
	s.step()
	if path := s.Guard(0).AppendPath(nil); len(path) < 2 || path[0].Y < 2 || path[len(path)-1] != v(6.5, 0.5) {
		t.Errorf("he means to go by %v", path)
	}
	if s.until("Turn"); !s.Guard(0).Pos.Within(1e-6, v(6.5, 0.5)) {
		t.Errorf("he stopped at %v", s.Guard(0).Pos)
	}
}

func TestTwoWhoMeetInADoorBothGetThrough(t *testing.T) {
	for _, wall := range []string{"#", "####"} {
		room := "....." + wall + ".....\n"
		grid := nav.ParseGrid(room + room + strings.Repeat(".", len(room)-1) + "\n" + room + room)
		for lead := range 40 {
			left, right := v(0.5+float64(lead)/20, 2.5), v(float64(len(room))-1.5, 2.5)
			s := newScene(t, grid, noDice).add(brain(t, "soldier"), guard.Loop(left, right)).add(brain(t, "soldier"), guard.Loop(right, left))
			s.run(12 * second)
			if !strings.Contains(s.story(0), "Turn") || !strings.Contains(s.story(1), "Turn") {
				t.Fatalf("wall %s, lead %d: stuck at\n%s", wall, lead, poses(s.Squad))
			}
		}
	}
}

func TestACrowdOfHuntersDoesNotStackUp(t *testing.T) {
	s, lurker := newScene(t, field(40), noDice), brain(t, "{extends: lurker, body: {memory: 60s}}")
	for i := range 60 {
		s.add(lurker, guard.Post(v(float64(2+i%10), float64(2+i/10)), 0))
	}
	s.target.Pos = v(25, 25)
	s.step(guard.Noise{Pos: s.target.Pos, Radius: 60})
	s.run(12 * second)
	room := 0.0
	for i := range s.Len() {
		at, nearest := s.Guard(i).Pos, math.Inf(1)
		for j := range s.Len() {
			if j != i {
				nearest = min(nearest, at.Dist(s.Guard(j).Pos))
			}
		}
		if room += nearest / float64(s.Len()); nearest < 0.2 || !at.Within(5, s.target.Pos) {
			t.Errorf("a soldier at %v is %v from the next", at, nearest)
		}
	}
	if t.Logf("%.2f tiles to the nearest, on average", room); room < 1.5*guard.Radius {
		t.Fail()
	}
}

func TestAnArmyThatPlansAllAtOnceStillArrives(t *testing.T) {
	grid := nav.NewGrid(120, 120, func(c nav.Cell) nav.Terrain {
		if c.X%6 == 0 && c.Y%6 != (c.X/6*2)%6 && c.X < 60 {
			return nav.Wall
		}
		return nav.Floor
	})
	s, lurker := newScene(t, grid, noDice), brain(t, "{extends: lurker, body: {memory: 600s}}")
	for i := range 200 {
		s.add(lurker, guard.Post(v(float64(2+i%2*2), float64(10+i/2)), 0))
	}
	s.step(guard.Noise{Pos: v(110, 60), Radius: 400})
	s.run(45 * second)
	for i := range s.Len() {
		if g := s.Guard(i); g.Pos.X < 60 && g.State().Alert {
			t.Fatalf("soldier %d is still at %v", i, g.Pos)
		}
	}
}

// A rabble is soldiers of every kind, on random routes over random ground.
func rabble(t testing.TB, seed int, vocabulary func(string) *guard.Brain) (*scene, func() geom.Vec) {
	random := rand.New(rand.NewPCG(uint64(seed), 4))
	clutter := 4 + random.IntN(40)
	grid := nav.NewGrid(24, 24, func(nav.Cell) nav.Terrain {
		if random.IntN(clutter) > 0 {
			return nav.Floor
		}
		return []nav.Terrain{nav.Wall, nav.Wall, nav.Water, nav.Cover}[random.IntN(4)]
	})
	point := func() geom.Vec {
		return grid.Nearest(nav.Cell{X: -1}, v(24*random.Float64(), 24*random.Float64()), guard.Radius)
	}
	s := newScene(t, grid, dice(seed))
	for _, name := range []string{"soldier", "soldier", "veteran", "sentry", "grunt", "legionary", "rifleman", "lurker"} {
		s.add(vocabulary(name), guard.Loop(point(), point(), point()))
	}
	return s, point
}

func builtIn(t testing.TB) func(string) *guard.Brain {
	brains := map[string]*guard.Brain{}
	return func(name string) *guard.Brain {
		if brains[name] == nil {
			brains[name] = brain(t, name)
		}
		return brains[name]
	}
}

func TestNobodyEntersAWallAndNoPatrolIsStuck(t *testing.T) {
	brains := builtIn(t)
	for seed := range 60 {
		s, point := rabble(t, seed, brains)
		type progress struct {
			at, waypoint geom.Vec
			tick         int
		}
		last := make([]progress, s.Len())
		for tick := range 60 * second {
			if tick%(3*second) == 0 && tick < 20*second {
				s.target.Pos = point()
			}
			s.target.Dead = tick > 20*second
			s.step()
			for i := range last {
				g := s.Guard(i)
				if !s.Grid().Fits(g.Pos, guard.Radius) {
					t.Fatalf("seed %d, tick %d: soldier %d is in a wall at %v", seed, tick, i, g.Pos)
				}
				if state := s.state(i); state != "Walk" && state != "Turn" || !g.Pos.Within(1, last[i].at) || g.Waypoint() != last[i].waypoint {
					last[i] = progress{g.Pos, g.Waypoint(), tick}
				} else if tick-last[i].tick > 10*second {
					t.Fatalf("seed %d, tick %d: soldier %d is stuck at %v", seed, tick, i, g.Pos)
				}
			}
		}
	}
}

func TestACorridorNeverJams(t *testing.T) {
	grid := nav.ParseGrid(`
		....########....
		................
		....########....`)
	brains := builtIn(t)
	for seed := range 150 {
		random, s := rand.New(rand.NewPCG(uint64(seed), 10)), newScene(t, grid, noDice)
		room := func(x float64) geom.Vec { return v(x+3*random.Float64(), 0.5+2*random.Float64()) }
		walkers := 1 + random.IntN(6)
		for range walkers {
			ends, speed := []geom.Vec{room(0.5), room(12.5)}, 1+2*random.Float64()
			random.Shuffle(2, func(i, j int) { ends[i], ends[j] = ends[j], ends[i] })
			s.Add(guard.Recruit{Brain: brains("soldier"), Route: guard.Loop(ends...), Tweak: func(b *guard.Body) { b.WalkSpeed = speed }})
		}
		if seed%2 == 0 { // somebody is posted in it
			s.add(brains([]string{"soldier", "lurker"}[seed/2%2]), guard.Post(v(4.5+7*random.Float64(), 1.5), float64(90*random.IntN(4))))
		}
		s.run(90 * second)
		for i := range walkers {
			if trips := strings.Count(s.story(i), "Turn"); trips < 3 {
				t.Fatalf("seed %d: soldier %d made %d trips\n%s", seed, i, trips, poses(s.Squad))
			}
		}
	}
}

func TestTheFirstTickDoesNotWaitForEveryWayThroughAVastMaze(t *testing.T) {
	const side, patrols = 1500, 60
	// A checkerboard of pillars, with a wall down the middle that every way must go round.
	maze := nav.NewGrid(side, side, func(c nav.Cell) nav.Terrain {
		if c.X%3 == 1 && c.Y%3 == 1 || c.X == side/2 && c.Y < side-1 {
			return nav.Wall
		}
		return nav.Floor
	})
	s, soldier := newScene(t, maze, noDice), brain(t, "soldier")
	for i := range patrols {
		s.add(soldier, guard.Loop(v(600.5+3*float64(i%30), 0.5+3*float64(i/30)), v(900.5, 0.5)))
	}
	planned := func() (n int) {
		for i := range patrols {
			if !s.Guard(i).Way.Unsure {
				n++
			}
		}
		return n
	}
	s.step()
	first := planned()
	s.run(second)
	if first == 0 || first > patrols/6 || planned() <= first || planned() > first+patrols/6 {
		t.Errorf("%d knew their way in the first tick, and %d after a second", first, planned())
	}
}
