package guard

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/move"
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

func (r Route) check() error {
	notFinite := func(p geom.Vec) bool { return !p.Finite() }
	switch {
	case len(r.Points) == 0:
		return errors.New("guard: a route needs a point; use Loop, ThereAndBack or Post")
	case slices.ContainsFunc(r.Points, notFinite) || notFinite(geom.V(r.Facing, 0)):
		return fmt.Errorf("guard: the route %v is not finite", r)
	}
	return nil
}

// distinctPoints leaves out those that repeat the one before: there is no facing them.
func (r Route) distinctPoints() []geom.Vec {
	points := append(make([]geom.Vec, 0, len(r.Points)), r.Points[0])
	for _, p := range r.Points {
		if !p.Within(samePoint, points[len(points)-1]) {
			points = append(points, p)
		}
	}
	for last := len(points) - 1; last > 0 && points[last].Within(samePoint, points[0]); last-- {
		points = points[:last]
	}
	return points
}

const (
	samePoint = 0.01 // tiles

	// postSlack is how far, in tiles, he may be jostled from a waypoint before
	// he walks back to it.
	postSlack = 0.45

	// facingEnough is the cosine of the 1° within which he faces a point.
	facingEnough = 0.99985
)

func (g Guard) points() []geom.Vec { return g.squad.route(g.ownSlot()) }

// Route returns his waypoints, which must not be changed.
func (g Guard) Route() Route { return Route{slices.Clip(g.points()), g.memory().facing.Degrees()} }

// Waypoint returns the point of his route that he is heading for.
func (g Guard) Waypoint() geom.Vec { return g.points()[g.memory().waypoint] }

func (g Guard) routeErrand() move.Errand {
	if len(g.points()) == 1 {
		return move.ToPost
	}
	return move.ToWaypoint
}

func (g Guard) onRoute() bool { return g.Way.Errand == move.ToWaypoint || g.Way.Errand == move.ToPost }

func (g Guard) planRoute() { g.squad.crowd.Plan(g.Walker, g.routeErrand(), g.Waypoint()) }

func (g Guard) followRoute() {
	if !g.onRoute() {
		g.planRoute()
	}
	switch {
	case !g.Way.Arrived && !g.squad.crowd.Stride(g.Walker, Walking):
	case g.Way.Errand == move.ToPost:
		g.faceWaypoint()
	case !g.shutOut():
		m := g.memory()
		m.waypoint = (m.waypoint + 1) % int32(len(g.points()))
		g.landed, g.Way.Errand = true, move.None
	}
}

// shutOut reports whether he can walk to no point of his route. Then he waits,
// or he would arrive at each in turn without a step.
func (g Guard) shutOut() bool {
	reachable := func(p geom.Vec) bool { return g.squad.Grid().Connected(nav.CellAt(g.Pos), nav.CellAt(p)) }
	return g.Way.Aim != g.Way.Goal && !slices.ContainsFunc(g.points(), reachable)
}

func (g Guard) faceWaypoint() {
	if !g.onRoute() || move.PushedOff(g.Walker, postSlack) || g.Way.Unsure && g.squad.crowd.MayPlan(g.Walker) {
		g.planRoute()
	}
	if g.onPost() {
		move.TurnTo(g.Walker, g.memory().facing)
	} else {
		g.Face(g.Way.Aim)
	}
}

func (g Guard) wayToWaypoint() geom.Vec {
	if g.onRoute() {
		return g.Way.Aim
	}
	return g.Waypoint()
}
