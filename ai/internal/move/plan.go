package move

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// An alarm sets a whole army planning at once. So that no tick takes long, effort
// on paths is rationed, and those who must wait go straight on meanwhile.
const (
	effortPerTick = 300
	patience      = 128 // ticks, in one of which he plans although the ration is used up
	nearby        = 8   // tiles, within which a straight way needs no waiting
)

// mostEffort is what a tick can pay for. More, as in a vast maze, is a debt that
// makes long walks wait for some ticks.
func (c *Crowd) mostEffort() int { return nav.CostlySearch + c.Len()/2 }

// MayPlan reports whether the budget lets a walker plan now.
func (c *Crowd) MayPlan(w *Walker) bool {
	hisTurn := uint32(w.Index+c.ticks+1)%patience == 0
	return c.spent < effortPerTick+c.Len()/16 || hisTurn && (c.spent < c.mostEffort() || w.Pos.Within(2*nearby, w.Way.Goal))
}

// Spend counts some other search against the budget.
func (c *Crowd) Spend(effort int) { c.spent += effort }

// Plan sets a walker on his way to a goal.
func (c *Crowd) Plan(w *Walker, errand Errand, goal geom.Vec) {
	w.Way.Goal = goal
	c.spent += c.PlanFreely(w, errand, goal, c.MayPlan(w))
}

// PlanFreely is Plan outside the budget. It searches only if it may, and returns the effort.
func (c *Crowd) PlanFreely(w *Walker, errand Errand, goal geom.Vec, may bool) (effort int) {
	grid, way := c.Grid(), &w.Way
	*way, w.clear = Way{Errand: errand, Goal: goal}, 0
	way.Aim = c.end(w)
	way.Arrived = way.Aim == w.Pos
	way.cutOff = way.Aim != goal && !grid.Connected(nav.CellAt(w.Pos), nav.CellAt(goal))
	if (may || w.Pos.Within(nearby, way.Aim)) && grid.Passable(w.Pos, way.Aim, Radius) {
		return 0
	}
	if !may {
		way.Unsure = true
		return 0
	}
	c.finder.Effort = 0
	c.finder.MaxCorners = len(way.corners) + 1 // one over, to tell whether more follow
	corners, _ := c.finder.Route(grid, w.Pos, way.Aim, Radius)
	way.takeCorners(corners)
	if len(corners) > c.finder.MaxCorners {
		way.rest = slices.Clone(corners[way.count:])
	}
	return c.finder.Effort
}

func (way *Way) takeCorners(corners []nav.Cell) {
	way.next, way.count, way.partial = 0, uint8(copy(way.corners[:], corners)), len(corners) > len(way.corners)
	if way.count > 0 {
		way.Aim = corners[0].Center()
	}
}

func (c *Crowd) replan(w *Walker) { c.Plan(w, w.Way.Errand, w.Way.Goal) }

// end returns the point nearest to his goal that he can walk to.
func (c *Crowd) end(w *Walker) geom.Vec {
	return c.Grid().Nearest(nav.CellAt(w.Pos), w.Way.Goal, Radius)
}

func (c *Crowd) passCorner(w *Walker) {
	way := &w.Way
	w.clear = 0
	way.next++
	switch {
	case way.next < way.count:
		way.Aim = way.corners[way.next].Center()
	case len(way.rest) > 0:
		way.takeCorners(way.rest)
		way.rest = way.rest[way.count:]
	case way.partial:
		c.replan(w)
	default:
		way.Aim = c.end(w)
	}
}

// AppendPath appends the points that a walker now means to go through.
func (c *Crowd) AppendPath(w *Walker, points []geom.Vec) []geom.Vec {
	way := &w.Way
	if way.Arrived || way.Errand == None || w.Dead {
		return points
	}
	for _, corner := range way.corners[way.next:way.count] {
		points = append(points, corner.Center())
	}
	if way.partial {
		return points
	}
	return append(points, c.end(w))
}
