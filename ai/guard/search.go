package guard

import (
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

	glanceTicks = 10
)

func (g Guard) pursue()      { g.approach(g.kit.run, Running) }
func (g Guard) investigate() { g.approach(g.kit.walk, Walking) }

// approach takes him to the spot. There he looks the way that the enemy went.
func (g Guard) approach(pace float64, gait Gait) {
	n := g.note()
	switch {
	case g.sensed && g.Pos.Within(touchRange, n.spot):
		g.Face(n.spot)
		return
	case !g.goTo(n.spot, pace, gait):
		return
	case g.sensed || !g.Pos.Within(crowdSlack, n.spot):
		g.Face(n.spot)
	default:
		g.turn(n.driftHeading())
	}
	if !g.sensed {
		n.lingered = min(n.lingered+1, lingerTicks)
	}
}

func (g Guard) lookAround() {
	by := g.kit.sweep
	if (g.Beat+sweepTicks)/(2*sweepTicks)%2 == 1 {
		by = by.Mirror()
	}
	g.Heading, g.clear = g.Heading.Rotate(by).Unit(), 0
}

// Belief returns where he thinks the enemy may be, or nil if he is not
// searching.
func (g Guard) Belief() *nav.Belief {
	if hunt := g.recall().hunt; hunt != 0 {
		return &g.squad.searches[hunt-1].belief
	}
	return nil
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
	case g.recall().lingered == 0:
		g.pursue()
	case s.stuck:
		g.lookAround()
	case g.RunTo(s.goal):
		g.lookAround()
	}
}

func (g Guard) currentSearch() *search {
	q, n := g.squad, g.note()
	fresh := n.hunt == 0
	if last := len(q.idle) - 1; fresh && last >= 0 {
		n.hunt, q.idle = q.idle[last], q.idle[:last]
	} else if fresh {
		q.searches = append(q.searches, search{})
		n.hunt = int32(len(q.searches))
	}
	s := &q.searches[n.hunt-1]
	if fresh || s.began != n.sensedAt {
		s.began, s.spread, s.goal, s.stuck = n.sensedAt, 0, n.spot, false
		s.belief.Reset(q.grid, n.spot, n.driftHeading())
	}
	return s
}

// glance spreads his belief as far as the enemy could have run, wipes what he
// sees of it, and picks the next place to look.
func (g Guard) glance(s *search) {
	q := g.squad
	due := int32(float64(min(q.tick-s.began, 1<<24)) * q.target.TopSpeed / fsm.TickRate)
	s.belief.Spread(int(min(due-s.spread, nav.BeliefSide)))
	s.spread = due
	s.belief.Wipe(q.grid, g.Cone(), CoverRange)
	if n := g.recall(); n.lingered > 0 && (s.stuck || !s.belief.Holds(nav.CellAt(s.goal)) || s.goal == n.spot) {
		cell, ok := s.belief.Likeliest(g.Pos, g.Heading)
		s.goal, s.stuck = cell.Center(), !ok
	}
}

func (g Guard) endSearch() {
	if hunt := g.recall().hunt; hunt != 0 {
		g.squad.idle = append(g.squad.idle, hunt)
		g.note().hunt = 0
	}
}
