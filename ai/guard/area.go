package guard

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
)

// The actions that lead to an area.
const (
	walkToArea = "walk_to"
	runToArea  = "run_to"
)

// Area is a named place that soldiers know, and can be sent to.
type Area struct {
	Name  string
	Shape geom.Polygon
}

// An area is one with the point that he makes for.
type area struct {
	geom.Polygon
	middle geom.Vec
}

// namesakes are the areas of one name, from left to right, so that few need be tried for a point.
type namesakes struct {
	areas  []area
	widest float64
}

// SetAreas says which areas there are. Several may share a name, in any letter case. A soldier
// whose area has moved goes to its new place. It panics if a shape has no corners, or one that is not finite.
func (q *Squad) SetAreas(areas ...Area) {
	areas = slices.Clone(areas)
	for i, a := range areas {
		if len(a.Shape.Points) == 0 {
			panic(fmt.Sprintf("guard: the area %q has no shape; give it one from geom.NewPolygon", a.Name))
		}
		corners := slices.Clone(a.Shape.Points)
		for _, corner := range corners {
			mustBeFinite(corner)
		}
		areas[i].Shape = geom.NewPolygon(corners...) // a Polygon that was written out has no bounds
	}
	slices.SortStableFunc(areas, func(a, b Area) int { return cmp.Compare(a.Shape.Min.X, b.Shape.Min.X) })
	q.areas = map[string]namesakes{}
	for _, a := range areas {
		name := problem.Fold(a.Name)
		all := q.areas[name]
		q.areas[name] = namesakes{append(all.areas, area{a.Shape, middleOf(a.Shape, q.Grid())}), max(all.widest, a.Shape.Max.X-a.Shape.Min.X)}
	}
	for _, slot := range q.living {
		if g := q.inSlot(slot); g.lostHisArea() {
			g.dropErrand()
		}
	}
}

// lostHisArea reports whether he makes for an area that is no longer where he thought.
func (g Guard) lostHisArea() bool {
	errand := g.memory().errand
	if !errand.chosen {
		return false
	}
	isGoal := func(a area) bool { return a.middle == errand.goal }
	for _, state := range g.archetype.Path(g.Mind.State) {
		for _, call := range g.archetype.States[state].Do {
			if action := problem.Fold(call.Action); action == walkToArea || action == runToArea {
				return !slices.ContainsFunc(g.squad.areas[problem.Fold(call.Arg)].areas, isGoal)
			}
		}
	}
	return false
}

// middleOf returns a point on the floor of a shape, near its centre. The centre
// itself may be a pillar, or outside a shape like an L.
func middleOf(shape geom.Polygon, grid *nav.Grid) geom.Vec {
	const samples = 16 // to a side
	usable := func(p geom.Vec) bool { return shape.Holds(p) && grid.Walkable(nav.CellAt(p)) }
	center, size := shape.Center(), shape.Max.Sub(shape.Min)
	if usable(center) {
		return center
	}
	best, nearest := shape.Points[0], math.Inf(1)
	for i := range samples * samples {
		across, down := (float64(i%samples)+0.5)/samples, (float64(i/samples)+0.5)/samples
		p := nav.CellAt(shape.Min.Add(geom.V(float64(size.X*across), float64(size.Y*down)))).Center()
		if p.Dist(center) < nearest && usable(p) {
			best, nearest = p, p.Dist(center)
		}
	}
	return best
}

// InArea reports whether a point is in an area of that name.
func (q *Squad) InArea(name string, p geom.Vec) bool {
	all, found := q.areas[name]
	if !found { // folding is slow, so it comes second
		all = q.areas[problem.Fold(name)]
	}
	return all.hold(p)
}

func (all namesakes) hold(p geom.Vec) bool {
	const margin = 1 // tiles, which is more than any shape's
	first := sort.Search(len(all.areas), func(i int) bool { return all.areas[i].Min.X >= p.X-all.widest-margin })
	for i := first; i < len(all.areas) && all.areas[i].Min.X <= p.X+margin; i++ {
		if a := &all.areas[i]; p.Y >= a.Min.Y-margin && p.Y <= a.Max.Y+margin && a.Holds(p) {
			return true
		}
	}
	return false
}

func (g Guard) inArea(name string) bool { return g.squad.areas[name].hold(g.Pos) }

// goToArea chooses once, or a way round a wall could have him dither between two of one name.
func (g Guard) goToArea(name string, gait Gait) {
	errand := &g.memory().errand
	if !errand.chosen {
		errand.goal, errand.chosen = g.nearestArea(name), true
	}
	if !g.goTo(errand.goal, gait) && move.HemmedIn(g.Walker) {
		g.arrived = g.inArea(name)
	}
}

// nearestArea prefers one that he can get to. If there is none at all, he stays where he is.
func (g Guard) nearestArea(name string) geom.Vec {
	const cutOff = 2 * nav.MaxSide // tiles, which is farther than any other
	best, nearest := g.Pos, math.Inf(1)
	for _, a := range g.squad.areas[name].areas {
		away := g.Pos.Dist(a.middle)
		if away < nearest && !g.squad.Grid().Connected(nav.CellAt(g.Pos), nav.CellAt(a.middle)) {
			away += cutOff
		}
		if away < nearest {
			best, nearest = a.middle, away
		}
	}
	return best
}
