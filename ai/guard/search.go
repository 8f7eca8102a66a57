package guard

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/internal/occupancy"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

// A search is one soldier's hunt for an enemy he has lost. Searches are pooled,
// since few soldiers need one at a time.
type search struct {
	belief Belief
	began  int32 // the tick of the contact that the belief grew from
	spread int32 // tiles that it has spread
	goal   geom.Vec
	stuck  bool // he can think of nowhere to look
}

const (
	sweepRate  = 110 // degrees a second, when he looks around
	sweepTicks = 40  // from the middle of a sweep to one side

	glanceTicks = 10
)

func (g Guard) pursue()      { g.approach(Running) }
func (g Guard) investigate() { g.approach(Walking) }

// approach takes him to the spot. There he looks the way that the enemy went.
func (g Guard) approach(gait Gait) {
	c := g.contact()
	switch {
	case g.sensed && g.Pos.Within(touchRange, c.Spot):
		g.Face(c.Spot)
		g.arrived = true
		return
	case !g.goTo(c.Spot, gait):
		return
	case g.sensed || !g.Pos.Within(move.CrowdSlack, c.Spot):
		g.Face(c.Spot)
	default:
		move.TurnTo(g.Walker, c.Drift())
	}
	if !g.sensed {
		c.Lingered = min(c.Lingered+1, lingerTicks)
	}
}

func (g Guard) lookAround() {
	by := g.archetype.sweep
	if (g.StanceTicks+sweepTicks)/(2*sweepTicks)%2 == 1 {
		by.Y = -by.Y
	}
	move.TurnBy(g.Walker, by)
}

func (g Guard) search() {
	if g.sensed {
		g.pursue()
		return
	}
	s := g.currentSearch()
	if g.StanceTicks%glanceTicks == 1 {
		g.glance(s)
	}
	switch {
	case g.contact().Lingered == 0:
		g.pursue()
	case s.stuck:
		g.lookAround()
	case g.RunTo(s.goal):
		g.lookAround()
	}
}

func (g Guard) currentSearch() *search {
	q, m, c := g.squad, g.memory(), g.contact()
	fresh := m.search == 0
	if last := len(q.idle) - 1; fresh && last >= 0 {
		m.search, q.idle = q.idle[last], q.idle[:last]
	} else if fresh {
		q.searches = append(q.searches, search{})
		m.search = int32(len(q.searches))
	}
	s := &q.searches[m.search-1]
	if fresh || s.began != c.At {
		s.began, s.spread, s.goal, s.stuck = c.At, 0, c.Spot, false
		s.belief.occupancy.Reset(q.Grid(), c.Spot, c.Drift())
	}
	return s
}

// glance spreads his belief as far as the enemy could have run, wipes what he
// sees of it, and picks the next place to look.
func (g Guard) glance(s *search) {
	const halfTile = 0.5
	const fastest = 1000 // tiles a second, at which the belief is full at the next glance
	q, c := g.squad, g.contact()
	due := int32(float64(min(q.tick-s.began, 1<<24)) * min(g.enemySpeed(), fastest) / fsm.TickRate)
	s.belief.occupancy.Spread(int(min(due-s.spread, occupancy.BeliefSide)))
	s.spread = due

	sight := g.sight()
	sight.CoverRange = CoverRange - halfTile // the enemy may be at the far side of his patch of grass
	s.belief.occupancy.Wipe(g.Pos, max(sight.Cone.Range, halfTile), func(p geom.Vec) bool { return g.Pos.Within(halfTile, p) || inView(&sight, p) })
	if c.Lingered > 0 && (s.stuck || !s.belief.Holds(nav.CellAt(s.goal)) || s.goal == c.Spot) {
		cell, ok := s.belief.occupancy.Likeliest(g.Pos, g.Heading)
		s.goal, s.stuck = cell.Center(), !ok
	}
}

// enemySpeed is that of his enemy or, if he does not know who that is, of the first target.
func (g Guard) enemySpeed() float64 {
	q, who := g.squad, g.contact().Who
	if who == perception.Nobody && len(q.targets) > 0 {
		return q.targets[0].TopSpeed
	}
	_, speed, _ := q.find(who)
	return speed
}

func (g Guard) endSearch() {
	if m := g.memory(); m.search != 0 {
		g.squad.idle, m.search = append(g.squad.idle, m.search), 0
	}
}
