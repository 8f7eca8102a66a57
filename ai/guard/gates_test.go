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
