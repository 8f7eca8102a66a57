package guard

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// A walk is the way to a goal. It holds the first few corners only, to stay a
// small plain value; from the last of them he plans again.
type walk struct {
	aim     geom.Vec // what he walks straight at: a corner, or else the end
	next    uint8    // the corner that he aims at
	count   uint8
	stalled uint8 // ticks in a row that a wall has held him up
	partial bool  // more corners follow these
	arrived bool
	patrol  bool // the goal is his waypoint
	goal    geom.Vec
	corners [6]nav.Cell
}

const (
	cornerSlack = 0.2 // tiles from a corner at which he makes for the next
	goalSlack   = 0.4 // tiles that a goal may move before he plans again
	crowdSlack  = 1.5 // tiles that a crowd may push him from a goal he has reached
	stallTicks  = 12

	// strideEnough is the cosine of the 60° within which he walks while still
	// turning. He always steps straight at his aim, so he can never orbit it.
	strideEnough = 0.5
)

// WalkTo takes one tick's step along the shortest way to a point, and reports
// whether he is there, or as near as he can get.
func (g Guard) WalkTo(goal geom.Vec) bool { return g.goTo(goal, g.kit.walk, Walking) }

// RunTo is WalkTo at a run.
func (g Guard) RunTo(goal geom.Vec) bool { return g.goTo(goal, g.kit.run, Running) }

// Face turns him by one tick's worth toward a point.
func (g Guard) Face(p geom.Vec) { g.turn(p.Sub(g.Pos).Unit()) }

func (g Guard) turn(want geom.Vec) {
	if want != (geom.Vec{}) {
		g.Heading = g.Heading.TurnToward(want, g.kit.turn)
	}
}

func (g Guard) goTo(goal geom.Vec, pace float64, gait Gait) bool {
	w := &g.walk
	if w.patrol || g.jostledOff(crowdSlack) || w.goal != goal && (w.arrived || !w.goal.Within(goalSlack, goal)) {
		g.plan(goal)
	}
	return (w.arrived || g.stride(pace, gait)) && w.goal == goal
}

func (g Guard) jostledOff(slack float64) bool {
	return g.walk.arrived && !g.Pos.Within(slack, g.walk.aim)
}

func (g Guard) end(goal geom.Vec) geom.Vec {
	return g.squad.grid.Nearest(nav.CellAt(g.Pos), goal, Radius)
}

func (g Guard) plan(goal geom.Vec) {
	w := &g.walk
	*w = walk{goal: goal, aim: g.end(goal)}
	g.squad.finder.MaxCorners = len(w.corners) + 1 // one over, to tell whether more follow
	corners, _ := g.squad.finder.Route(g.squad.grid, g.Pos, w.aim, Radius)
	w.count = uint8(copy(w.corners[:], corners))
	w.partial = len(corners) > len(w.corners)
	if w.count > 0 {
		w.aim = w.corners[0].Center()
	}
	w.arrived = w.aim == g.Pos && w.count == 0
}

func (g Guard) replan() {
	patrol := g.walk.patrol
	g.plan(g.walk.goal)
	g.walk.patrol = patrol
}

// stride takes one step of the walk, and reports whether that ended it.
func (g Guard) stride(pace float64, gait Gait) bool {
	w := &g.walk
	way := w.aim.Sub(g.Pos)
	left := way.Len()
	if left > 0 {
		want := way.Scale(1 / left)
		g.Heading = g.Heading.TurnToward(want, g.kit.turn)
		if g.Heading.Dot(want) < strideEnough && left > cornerSlack {
			return false
		}
		pace = min(pace, left)
		g.step(want.Scale(pace), gait)
	}
	switch left -= pace; {
	case w.next == w.count:
		w.arrived = left <= 0
	case left < cornerSlack:
		g.passCorner()
	}
	return w.arrived
}

func (g Guard) step(move geom.Vec, gait Gait) {
	from := g.Pos
	g.Pos, g.Gait = g.squad.grid.Slide(from, move, Radius), gait
	if g.fatigue += int32(gait); g.fatigue >= g.kit.stamina {
		g.fatigue, g.tired = g.kit.stamina, true
	}
	// Comrades can push him off his line, to where a wall is in the way.
	if 2*g.Pos.Sub(from).Dot(move) >= move.Dot(move) {
		g.walk.stalled = 0
	} else if g.walk.stalled++; g.walk.stalled == stallTicks {
		g.replan()
	}
}

func (g Guard) passCorner() {
	w := &g.walk
	switch w.next++; {
	case w.next < w.count:
		w.aim = w.corners[w.next].Center()
	case w.partial:
		g.replan()
	default:
		w.aim = g.end(w.goal)
	}
}

// AppendPath appends the points that he now means to walk through.
func (g Guard) AppendPath(points []geom.Vec) []geom.Vec {
	w := &g.walk
	if w.arrived || g.Dead {
		return points
	}
	for _, corner := range w.corners[w.next:w.count] {
		points = append(points, corner.Center())
	}
	if w.partial {
		return points
	}
	return append(points, g.end(w.goal))
}
