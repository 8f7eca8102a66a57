package guard

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// A walk is the way to a goal. His notes hold its first few corners only, to
// stay a small plain value; from the last of them he plans again.
type walk struct {
	aim     geom.Vec // what he walks straight at: a corner, or else the end
	bound   bound
	next    uint8 // the corner that he aims at
	count   uint8
	stalled uint8 // ticks in a row that a wall has held him up
	partial bool  // more corners follow these
	unsure  bool  // he waits his turn to plan, and goes straight on meanwhile
	held    uint8 // steps that he skips, because a comrade is in the way
	arrived bool
}

// A bound is where a walk leads.
type bound uint8

const (
	nowhere bound = iota
	toWaypoint
	toGoal
)

const (
	cornerSlack = 0.2 // tiles from a corner at which he makes for the next
	goalSlack   = 0.4 // tiles that a goal may move before he plans again
	farSlack    = 0.2 // and the share of its distance, if that is more
	crowdSlack  = 1.5 // tiles that a crowd may push him from a goal he has reached
	stallTicks  = 12

	// strideEnough is the cosine of the 60° within which he walks while still
	// turning. He always steps straight at his aim, so he can never orbit it.
	strideEnough = 0.5

	// An alarm sets a whole army planning at once. So that no tick takes long,
	// once this much effort has gone on paths the rest wait: at most patience ticks.
	effortPerTick = 300
	patience      = 128
	nearby        = 8 // tiles, within which a straight way needs no waiting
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
		g.Heading, g.clear = g.Heading.TurnToward(want, g.kit.turn), 0
	}
}

func (g Guard) goTo(goal geom.Vec, pace float64, gait Gait) bool {
	w, n := &g.walk, g.note()
	if w.bound != toGoal || g.jostledOff(crowdSlack) || n.goal != goal && (w.arrived || g.astray(n.goal, goal)) {
		n.goal = goal
		g.plan(toGoal)
	}
	return (w.arrived || g.stride(pace, gait)) && n.goal == goal
}

// astray reports whether a goal has moved so far that the way to it may differ.
func (g Guard) astray(was, goal geom.Vec) bool {
	return !was.Within(goalSlack, goal) && !was.Within(farSlack*g.Pos.Dist(goal), goal)
}

func (g Guard) jostledOff(slack float64) bool {
	return g.walk.arrived && !g.Pos.Within(slack, g.walk.aim)
}

// end returns the point nearest to his goal that he can walk to.
func (g Guard) end() geom.Vec {
	goal := g.recall().goal
	if g.walk.bound != toGoal {
		goal = g.Waypoint()
	}
	return g.squad.grid.Nearest(nav.CellAt(g.Pos), goal, Radius)
}

func (g Guard) mayPlan() bool {
	q := g.squad
	return q.finder.Effort < effortPerTick+len(q.soldiers)/16 || uint32(g.Index+q.tick)%patience == 0
}

func (g Guard) plan(to bound) {
	q, w := g.squad, &g.walk
	*w, g.clear = walk{bound: to}, 0
	w.aim = g.end()
	w.arrived = w.aim == g.Pos
	may := g.mayPlan()
	if (may || g.Pos.Within(nearby, w.aim)) && q.grid.Passable(g.Pos, w.aim, Radius) {
		return
	}
	if w.unsure = !may; w.unsure {
		return
	}
	n := g.note()
	q.finder.MaxCorners = len(n.corners) + 1 // one over, to tell whether more follow
	corners, _ := q.finder.Route(q.grid, g.Pos, w.aim, Radius)
	w.count, w.partial = uint8(copy(n.corners[:], corners)), len(corners) > len(n.corners)
	if w.count > 0 {
		w.aim = corners[0].Center()
	}
}

// stride takes one step of the walk, and reports whether that ended it.
func (g Guard) stride(pace float64, gait Gait) bool {
	if g.clear > pace {
		g.glide(pace)
		g.tire(gait)
		return false
	}
	w := &g.walk
	if w.held > 0 {
		w.held, g.Gait = w.held-1, gait
		return false
	}
	if w.unsure && g.mayPlan() {
		g.plan(w.bound)
	}
	way := w.aim.Sub(g.Pos)
	left := way.Len()
	if g.clear = 0; left > 0 {
		want := way.Scale(1 / left)
		g.Heading = g.Heading.TurnToward(want, g.kit.turn)
		if g.Heading.Dot(want) < strideEnough && left > cornerSlack {
			return false
		}
		if pace = min(pace, left); g.Heading == want && !w.unsure {
			g.clear = min(g.squad.grid.Clearance(g.Pos)-Radius, left-cornerSlack)
		}
		if g.clear > pace {
			g.glide(pace)
			g.tire(gait)
		} else if g.step(want.Scale(pace), gait); w.stalled == stallTicks {
			// Comrades can push him off his line, to where a wall is in the way.
			g.plan(w.bound)
			return false
		}
	}
	switch left -= pace; {
	case w.unsure:
	case w.next == w.count:
		w.arrived = left <= 0
	case left < cornerSlack:
		g.passCorner()
	}
	return w.arrived
}

// glide is a step on ground that he knows to be clear.
func (s *Soldier) glide(pace float64) {
	s.Pos, s.clear = s.Pos.Add(s.Heading.Scale(pace)), s.clear-pace
}

// step is one that a wall may hinder.
func (g Guard) step(move geom.Vec, gait Gait) {
	from := g.Pos
	g.Pos, g.clear = g.squad.grid.Slide(from, move, Radius), 0
	g.tire(gait)
	if g.walk.stalled++; 2*g.Pos.Sub(from).Dot(move) >= move.Dot(move) {
		g.walk.stalled = 0
	}
}

func (g Guard) tire(gait Gait) {
	g.Gait, g.fatigue = gait, min(g.fatigue+int32(gait), g.kit.stamina)
	if g.fatigue == g.kit.stamina {
		g.tired = true
	}
}

func (g Guard) passCorner() {
	w := &g.walk
	g.clear = 0
	switch w.next++; {
	case w.next < w.count:
		w.aim = g.recall().corners[w.next].Center()
	case w.partial:
		g.plan(w.bound)
	default:
		w.aim = g.end()
	}
}

// AppendPath appends the points that he now means to walk through.
func (g Guard) AppendPath(points []geom.Vec) []geom.Vec {
	w := &g.walk
	if w.arrived || g.Dead {
		return points
	}
	for _, corner := range g.recall().corners[w.next:w.count] {
		points = append(points, corner.Center())
	}
	if w.partial {
		return points
	}
	return append(points, g.end())
}
