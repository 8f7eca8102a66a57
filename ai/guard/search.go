package guard

import (
	"cmp"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// A search is one soldier's hunt for an enemy he has lost. Searches are pooled,
// since few soldiers need one at a time.
type search struct {
	belief nav.Belief
	began  int32 // the sensedAt that the belief grew from
	spread int32 // tiles that it has spread
	goal   geom.Vec
	stuck  bool // he can think of nowhere to look
}

const (
	sweepRate  = 110 // degrees a second, when he looks around
	sweepTicks = 40  // from the middle of a sweep to one side

	defaultTopSpeed = 4 // tiles a second
	glanceTicks     = 10
)

func (g Guard) pursue()      { g.approach(g.kit.run, Running) }
func (g Guard) investigate() { g.approach(g.kit.walk, Walking) }

// approach takes him to the spot. There he looks the way that the enemy went.
func (g Guard) approach(pace float64, gait Gait) {
	switch {
	case g.sensed && g.Pos.Within(touchRange, g.Spot):
		g.Face(g.Spot)
		return
	case !g.goTo(g.Spot, pace, gait):
		return
	case g.sensed || !g.Pos.Within(crowdSlack, g.Spot):
		g.Face(g.Spot)
	default:
		g.turn(g.driftHeading())
	}
	if !g.sensed {
		g.lingered = min(g.lingered+1, lingerTicks)
	}
}

func (g Guard) lookAround() {
	by := g.kit.sweep
	if (g.Beat+sweepTicks)/(2*sweepTicks)%2 == 1 {
		by = by.Mirror()
	}
	g.Heading = g.Heading.Rotate(by).Unit()
}

// Belief returns where he thinks the enemy may be, or nil if he is not
// searching.
func (g Guard) Belief() *nav.Belief {
	if g.hunt == 0 {
		return nil
	}
	return &g.squad.searches[g.hunt-1].belief
}

func (g Guard) search() {
	if g.sensed {
		g.pursue()
		return
	}
	s := g.currentSearch()
	if g.Beat%glanceTicks == 1 {
		g.glance(s)
	}
	switch {
	case g.lingered == 0:
		g.pursue()
	case s.stuck:
		g.lookAround()
	case g.RunTo(s.goal):
		g.lookAround()
	}
}

func (g Guard) currentSearch() *search {
	q, fresh := g.squad, g.hunt == 0
	if last := len(q.idle) - 1; fresh && last >= 0 {
		g.hunt, q.idle = q.idle[last], q.idle[:last]
	} else if fresh {
		q.searches = append(q.searches, search{})
		g.hunt = int32(len(q.searches))
	}
	s := &q.searches[g.hunt-1]
	if fresh || s.began != g.sensedAt {
		s.began, s.spread, s.goal, s.stuck = g.sensedAt, 0, g.Spot, false
		s.belief.Reset(q.grid, g.Spot, g.driftHeading())
	}
	return s
}

// glance spreads his belief as far as the enemy could have run, wipes what he
// sees of it, and picks the next place to look.
func (g Guard) glance(s *search) {
	q := g.squad
	due := int32(float64(min(q.tick-s.began, 1<<24)) * cmp.Or(q.target.TopSpeed, defaultTopSpeed) / fsm.TickRate)
	s.belief.Spread(int(min(due-s.spread, nav.BeliefSide)))
	s.spread = due
	s.belief.Wipe(q.grid, g.Cone(), CoverRange)
	if g.lingered > 0 && (s.stuck || !s.belief.Holds(nav.CellAt(s.goal)) || s.goal == g.Spot) {
		cell, ok := s.belief.Likeliest(g.Pos, g.Heading)
		s.goal, s.stuck = cell.Center(), !ok
	}
}

func (g Guard) endSearch() {
	if g.hunt != 0 {
		g.squad.idle = append(g.squad.idle, g.hunt)
		g.hunt = 0
	}
}
