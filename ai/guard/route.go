package guard

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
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

// IsPost reports whether the route has only one point.
func (r Route) IsPost() bool { return len(r.Points) == 1 }

// tidy drops points that repeat the one before: there is no facing them.
func (r Route) tidy() Route {
	same := func(a, b geom.Vec) bool { return a.Within(0.01, b) }
	r.Points = slices.CompactFunc(slices.Clone(r.Points), same)
	if last := len(r.Points) - 1; last > 0 && same(r.Points[0], r.Points[last]) {
		r.Points = r.Points[:last]
	}
	return r
}

const (
	// postSlack is how far, in tiles, he may be jostled from a waypoint before
	// he walks back to it.
	postSlack = 0.45

	// facingEnough is the cosine of the 1° within which he faces a point.
	facingEnough = 0.99985
)

// Waypoint returns the point of his route that he is heading for.
func (g Guard) Waypoint() geom.Vec { return g.Route().Points[g.waypoint] }

func (g Guard) onPost() bool {
	return g.walk.arrived && g.Route().IsPost() && g.walk.goal == g.Waypoint()
}

func (g Guard) followRoute() {
	if !g.walk.patrol {
		g.planPatrol()
	}
	switch {
	case !g.walk.arrived && !g.stride(g.kit.walk, Walking):
	case g.Route().IsPost():
		g.faceWaypoint()
	default:
		g.waypoint = (g.waypoint + 1) % int32(len(g.Route().Points))
		g.landed, g.walk.patrol = true, false
	}
}

func (g Guard) planPatrol() {
	if waypoint := g.Waypoint(); waypoint != g.walk.goal || g.jostledOff(postSlack) {
		g.plan(waypoint)
	}
	g.walk.patrol = true
}

func (g Guard) faceWaypoint() {
	if !g.walk.patrol || g.walk.arrived {
		g.planPatrol()
	}
	if g.onPost() {
		g.turn(g.squad.roster[g.Index].facing)
	} else {
		g.Face(g.walk.aim)
	}
}

func (g Guard) wayToWaypoint() geom.Vec {
	if g.walk.patrol {
		return g.walk.aim
	}
	return g.Waypoint()
}

func (g Guard) facingWaypoint() bool {
	way := g.wayToWaypoint().Sub(g.Pos)
	return !g.landed && !g.onPost() && g.Heading.Dot(way) >= facingEnough*way.Len()
}
