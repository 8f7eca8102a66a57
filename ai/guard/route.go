package guard

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// Route is a soldier's round. He starts on the first point, facing the second.
// A route of one point is a post.
type Route struct {
	Points []geom.Vec // visited in order, then again from the first
	Facing float64    // on a post, in degrees clockwise from the right
}

// Loop returns a route that goes round and round.
func Loop(points ...geom.Vec) Route { return Route{Points: points} }

// ThereAndBack returns a route that turns back at each end.
func ThereAndBack(points ...geom.Vec) Route {
	all := slices.Clone(points)
	for i := len(points) - 2; i > 0; i-- {
		all = append(all, points[i])
	}
	return Route{Points: all}
}

// Post returns a route that stands in one place.
func Post(at geom.Vec, facing float64) Route { return Route{[]geom.Vec{at}, facing} }

// addRoute files the next soldier's points, without those that repeat the one
// before: there is no facing them.
func (q *Squad) addRoute(points []geom.Vec) []geom.Vec {
	start := len(q.points)
	q.points = append(q.points, points[0])
	for _, p := range points {
		if !p.Within(samePoint, q.points[len(q.points)-1]) {
			q.points = append(q.points, p)
		}
	}
	for last := len(q.points) - 1; last > start && q.points[last].Within(samePoint, points[0]); last-- {
		q.points = q.points[:last]
	}
	q.starts = append(q.starts, int32(len(q.points)))
	return q.points[start:]
}

const (
	samePoint = 0.01 // tiles

	// postSlack is how far, in tiles, he may be jostled from a waypoint before
	// he walks back to it.
	postSlack = 0.45

	// facingEnough is the cosine of the 1° within which he faces a point.
	facingEnough = 0.99985
)

func (g Guard) points() []geom.Vec {
	q := g.squad
	return q.points[q.starts[g.Index]:q.starts[g.Index+1]]
}

// Route returns his waypoints, which must not be changed.
func (g Guard) Route() Route { return Route{slices.Clip(g.points()), g.recall().facing.Degrees()} }

// Waypoint returns the point of his route that he is heading for.
func (g Guard) Waypoint() geom.Vec { return g.points()[g.waypoint] }

func (g Guard) onPost() bool {
	return g.walk.arrived && g.walk.bound == toWaypoint && len(g.points()) == 1
}

func (g Guard) followRoute() {
	if g.walk.bound != toWaypoint {
		g.plan(toWaypoint)
	}
	switch {
	case !g.walk.arrived && !g.stride(g.kit.walk, Walking):
		g.strolling = g.clear > 0 && g.carefree()
	case len(g.points()) == 1:
		g.faceWaypoint()
	case !g.shutOut():
		if g.waypoint++; int(g.waypoint) == len(g.points()) {
			g.waypoint = 0
		}
		g.landed, g.walk.bound = true, nowhere
	}
}

// shutOut reports whether he can walk to no point of his route. Then he waits,
// or he would arrive at each in turn without a step.
func (g Guard) shutOut() bool {
	here := nav.CellAt(g.Pos)
	return g.walk.aim != g.Waypoint() && !slices.ContainsFunc(g.points(), func(p geom.Vec) bool { return g.squad.grid.Connected(here, nav.CellAt(p)) })
}

// carefree reports whether only the target or a clue could make his next ticks
// differ from a step straight on.
func (g Guard) carefree() bool {
	return g.kit.plain[g.Mind.State] && !g.sensed && g.struck == 0 && g.Stance == Easy && g.forgotten()
}

func (g Guard) faceWaypoint() {
	if g.walk.bound != toWaypoint || g.jostledOff(postSlack) || g.walk.unsure && g.mayPlan() {
		g.plan(toWaypoint)
	}
	if g.onPost() {
		g.turn(g.recall().facing)
	} else {
		g.Face(g.walk.aim)
	}
}

func (g Guard) wayToWaypoint() geom.Vec {
	if g.walk.bound == toWaypoint {
		return g.walk.aim
	}
	return g.Waypoint()
}

// faces reports whether he faces a point, to within the angle of a cosine.
func (g Guard) faces(p geom.Vec, cosine float64) bool {
	way := p.Sub(g.Pos)
	ahead := g.Heading.Dot(way)
	return ahead >= 0 && ahead*ahead >= cosine*cosine*way.Dot(way)
}
