package guard_test

import (
	"testing"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

var (
	gateOpen = nav.ParseGrid("..............")
	gateShut = nav.ParseGrid(".....#........")
)

// lureOut shuts the gate behind a soldier, and lets him walk back to it.
func lureOut(t *testing.T, route guard.Route) *scene {
	s := newScene(t, gateOpen, noDice).add(brain(t, "soldier"), route)
	s.target.Pos = v(8.5, 0.5)
	s.until("Fight")
	s.target.Pos = nowhere
	s.SetGrid(gateShut)
	s.run(8 * second)
	return s
}

func TestShutOutOfHisPostHeReturnsWhenTheGateOpens(t *testing.T) {
	s := lureOut(t, guard.Post(v(2.5, 0.5), 0))
	s.SetGrid(gateOpen)
	if s.run(5 * second); !s.Guard(0).Pos.Within(1e-6, v(2.5, 0.5)) || s.state(0) != "Turn" {
		t.Errorf("he is at %v in %s", s.Guard(0).Pos, s.state(0))
	}
}

func TestShutOutOfHisRouteHeWaitsUntilTheGateOpens(t *testing.T) {
	s := lureOut(t, guard.Loop(v(2.5, 0.5), v(3.5, 0.5)))
	s.wantStory(0, "Chase Fight Turn Walk")
	s.SetGrid(gateOpen)
	if s.until("Turn"); !s.Guard(0).Pos.Within(1e-6, v(3.5, 0.5)) {
		t.Errorf("he turned at %v", s.Guard(0).Pos)
	}
}

func TestAGateThatShutsStopsAShotInFlight(t *testing.T) {
	s := newScene(t, gateOpen, noDice).add(brain(t, "rifleman"), guard.Post(v(1.5, 0.5), 0))
	s.target.Pos = v(8.5, 0.5)
	s.run(guard.AimTicks + 2)
	s.SetGrid(gateShut)
	if s.run(second); s.count(guard.Fired) != 1 || s.count(guard.Hit) != 0 {
		t.Errorf("%d shots, %d hits", s.count(guard.Fired), s.count(guard.Hit))
	}
}

func TestAGateChangesNobodysWalkFromAfarUnlessItBlocksIt(t *testing.T) {
	hall := nav.NewGrid(200, 9, func(c nav.Cell) nav.Terrain {
		if c.X == 100 && c.Y != 4 && c.Y != 8 || c.X%10 == 5 && c.Y == 2 {
			return nav.Wall
		}
		return nav.Floor
	})
	gates := nav.NewGates(hall, [][]nav.Cell{{{X: 100, Y: 4}}})
	for name, move := range map[string]func(*scene, uint64){
		"gates":  func(s *scene, open uint64) { s.SetGates(gates, open) },
		"a grid": func(s *scene, open uint64) { s.SetGrid(gates.Lay(new(nav.Grid), open)) },
	} {
		var scenes [2]*scene
		for i := range scenes {
			scenes[i] = newScene(t, hall, noDice).add(brain(t, "soldier"), guard.Loop(v(1.3, 2.4), v(28.1, 2.7), v(11, 1)))
			scenes[i].add(brain(t, "soldier"), guard.Loop(v(190, 4.5), v(50, 4.5)))
			move(scenes[i], 1)
		}
		still, moving := scenes[0], scenes[1]
		for open := range uint64(9) {
			move(moving, open%2)
			still.run(second)
			moving.run(second)
			if still.Guard(0).Pos != moving.Guard(0).Pos {
				t.Fatalf("%s: the far patrol is at %v, and not at %v", name, moving.Guard(0).Pos, still.Guard(0).Pos)
			}
		}
		if path := moving.Guard(1).AppendPath(nil); path[0].Y < 7 {
			t.Errorf("%s: the one whose way is shut goes by %v", name, path)
		}
	}
}
