package guard

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/occupancy"
)

// An errand is the place that his state has chosen to go to.
type errand struct {
	goal   geom.Vec
	threat geom.Vec // where the spot was when he chose to flee there
	chosen bool
}

func (g Guard) flee() {
	const (
		rethinkTicks = 15
		rethinkTiles = 1 // that the spot must have moved
		boltTiles    = 4
	)
	e, crowd, spot := &g.memory().errand, &g.squad.crowd, g.Spot()
	stale := g.StanceTicks%rethinkTicks == 0 && !e.threat.Within(rethinkTiles, spot)
	if (!e.chosen || stale) && crowd.MayPlan(g.Walker) {
		*e = errand{occupancy.Refuge(g.squad.Grid(), g.Pos, spot), spot, true}
		crowd.Spend(occupancy.RefugeEffort)
	}
	if !e.chosen { // until it is his turn to think
		crowd.GoTo(g.Walker, g.Pos.Add(g.Pos.Sub(spot).Unit().Scale(boltTiles)), Running)
	} else if g.RunTo(e.goal) {
		g.Face(spot)
	}
}
