package move

import "github.com/cudgel/cudgel/ai/geom"

// CrowdSlack is how far, in tiles, a crowd may push him from a goal that he has reached.
const CrowdSlack = 1.5

const (
	cornerSlack = 0.2 // tiles from a corner at which he makes for the next
	goalSlack   = 0.4 // tiles that a goal may move before he plans again
	farSlack    = 0.2 // and the share of its distance, if that is more
	stallTicks  = 12

	// strideEnough is the cosine of the 60° within which he walks while still
	// turning. He always steps straight at his aim, so he can never orbit it.
	strideEnough = 0.5
)

// GoTo takes one tick's step along the shortest way to a goal that may move, and
// reports whether he is there, or as near as he can get.
func (c *Crowd) GoTo(w *Walker, goal geom.Vec, gait Gait) bool {
	way := &w.Way
	if way.Errand != ToGoal || PushedOff(w, CrowdSlack) || way.Goal != goal && (way.Arrived || w.astray(goal)) {
		c.Plan(w, ToGoal, goal)
	}
	return (way.Arrived || c.Stride(w, gait)) && way.Goal == goal
}

// astray reports whether his goal has moved so far that the way to it may differ.
func (w *Walker) astray(goal geom.Vec) bool {
	return !w.Way.Goal.Within(goalSlack, goal) && !w.Way.Goal.Within(farSlack*w.Pos.Dist(goal), goal)
}

// Stride takes one step of a walker's way, and reports whether that ended it.
func (c *Crowd) Stride(w *Walker, gait Gait) bool {
	if pace := w.Legs.Pace[gait]; w.clear > pace && !HemmedIn(w) {
		w.glide(pace, gait)
		return false
	}
	return c.steer(w, gait)
}

// glide is a step on ground that he knows to be clear.
func (w *Walker) glide(pace float64, gait Gait) {
	w.Pos, w.clear = w.Pos.Add(w.Heading.Scale(pace)), w.clear-pace
	w.tire(gait)
}

// steer is a step for which he must look at his aim and at the ground.
func (c *Crowd) steer(w *Walker, gait Gait) bool {
	way := &w.Way
	if way.held {
		way.held, w.Gait = false, gait
		return false
	}
	if way.Unsure && c.MayPlan(w) {
		c.replan(w)
	}
	toAim := way.Aim.Sub(w.Pos)
	left := toAim.Len()
	pace := min(w.Legs.Pace[gait], left)
	w.clear = 0
	if left > 0 {
		want := toAim.Scale(1 / left)
		w.Heading = w.Heading.TurnToward(want, w.Legs.Turn)
		if w.Heading.Dot(want) < strideEnough && left > cornerSlack || c.mustWait(w) {
			return false
		}
		if w.Heading == want && !way.Unsure {
			w.clear = min(c.Grid().Clearance(w.Pos)-Radius, left-cornerSlack)
		}
		if w.clear > pace {
			w.glide(pace, gait)
		} else if !c.slide(w, want.Scale(pace), gait) {
			c.replan(w) // others can push him off his line, to where a wall is in the way
			return false
		}
	}
	left -= pace
	switch {
	case way.Unsure:
	case way.next == way.count:
		way.Arrived = left <= 0
	case left < cornerSlack:
		c.passCorner(w)
	}
	return way.Arrived
}

// slide is a step that a wall may hinder. It reports false once one has for too long.
func (c *Crowd) slide(w *Walker, step geom.Vec, gait Gait) bool {
	from := w.Pos
	w.Pos, w.clear = c.Grid().Slide(from, step, Radius), 0
	w.tire(gait)
	w.Way.stalled++
	if 2*w.Pos.Sub(from).Dot(step) >= step.Dot(step) {
		w.Way.stalled = 0
	}
	return w.Way.stalled != stallTicks
}
