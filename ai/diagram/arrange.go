package diagram

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
)

// Limits of the search for a good arrangement, in counts and never in time.
const (
	mostTries   = 12
	mostScored  = 24     // bundles in a graph whose arrangements are compared
	scoringWork = 45_000 // steps of routing
)

// What the shape of a picture costs, beside the mean cost of a bundle.
const (
	shrinkCost = 12 * bendCost // for being twice as large as its room
	unusedCost = 2 * bendCost  // for leaving its room empty
	spreadCost = 2 * bendCost  // for each row and column
)

// arrange gives a slot to each state that has no visible children. It makes
// several arrangements, routes their arrows, and keeps the best.
//
// It looks at the graph with dice and with all odds alike, so that neither the mode
// nor a slider makes the states jump about. What is left without dice must look well too.
func (g Graph) arrange(o Options) (best slots) {
	if g.dice != fsm.Randomized {
		g = New(g.Table, fsm.Randomized)
	}
	alike := func(float64) string { return "50%" }
	whole := newScene(g, o, alike)
	if len(whole.bundles) > mostScored {
		return whole.anneal(0, nil)
	}
	scenes, core := []*scene{whole}, []fsm.StateID(nil)
	if slices.ContainsFunc(whole.bundles, func(b *bundle) bool { return b.die != nil }) {
		scenes = append(scenes, newScene(g.mainLine(), o, alike))
		core = scenes[1].States
	}
	var seen []slots
	least, work := math.Inf(1), 0
	for try := 0; try < mostTries && work < scoringWork; try++ {
		arranged, cost := whole.anneal(try, core), 0.0
		if slices.ContainsFunc(seen, arranged.equal) {
			continue
		}
		seen = append(seen, arranged)
		for _, s := range scenes {
			s.space(arranged)
			r := newRouter(s, careful)
			r.drawAll()
			work += r.work
			cost += r.score()
		}
		cost += spreadCost * spread(scenes[len(scenes)-1].items)
		if cost < least {
			best, least = arranged, cost
		}
	}
	return best
}

// score returns what the picture costs for each bundle. Length counts for little, since
// a picture is stretched: that would speak against those that fill their room well.
func (r *router) score() float64 {
	const lengthDiscount = 0.6 * stepCost
	lines := 0.0
	for _, rt := range r.routes {
		lines += float64(r.price(rt))
		for _, l := range rt.legs {
			lines -= lengthDiscount * float64(len(l.points))
		}
	}
	bounds := r.bounds(r.routes)
	excess := min(1/bounds.fit(r.Size)-1, 1)
	unused := 1 - min(bounds.W/r.Size.X, 1)*min(bounds.H/r.Size.Y, 1)
	return lines/float64(len(r.routes)+1) + shrinkCost*excess + unusedCost*unused
}
