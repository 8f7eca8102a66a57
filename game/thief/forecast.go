package thief

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// A plan counts time in slots of a few ticks.
const (
	slotTicks  = 4
	slackSlots = 4 // early or late, by which he must still be unseen
)

// A forecast says which tiles will be safe when. Soldiers who sense nothing do the
// same wherever the player is, so one run without him tells it all.
type forecast struct {
	window
	empty  world.World
	floors map[level.Gates]*tiles // by the gates that are open

	onSlot func(*world.World) // is shown each slot as it is foreseen. Optional.

	// By slot.
	unwatched, withSlack []*tiles
}

func newForecast(w *world.World, in window) *forecast {
	f := &forecast{window: in, floors: map[level.Gates]*tiles{}}
	f.empty.CopyFrom(w)
	f.empty.SetDice(fsm.Dice{Mode: fsm.Deterministic})
	f.empty.Player.Pos = geom.V(-100, -100)
	return f
}

// safe returns the tiles on which he can stand unseen in a slot, and a little before and after.
func (f *forecast) safe(slot int) *tiles {
	for next := len(f.withSlack); next <= slot; next++ {
		for len(f.unwatched) <= next+slackSlots {
			f.extend()
		}
		safe := new(tiles).Set(f.unwatched[next])
		for _, other := range f.unwatched[max(next-slackSlots, 0) : next+slackSlots+1] {
			safe.And(safe, other)
		}
		f.withSlack = append(f.withSlack, safe)
	}
	return f.withSlack[slot]
}

func (f *forecast) extend() {
	w := &f.empty
	if f.floors[w.Open] == nil {
		f.floors[w.Open] = f.where(f.Rectangle, w.Squad.Grid().Walkable)
	}
	unwatched := new(tiles).Set(f.floors[w.Open])
	for i := range w.Squad.Len() {
		if g := w.Squad.Guard(i); !g.Dead {
			unwatched.AndNot(unwatched, f.watchedBy(g, unwatched))
		}
	}
	f.unwatched = append(f.unwatched, unwatched)
	if f.onSlot != nil {
		f.onSlot(w)
	}
	for range slotTicks {
		w.Step(world.Wait)
	}
}

// samples are the points of a tile that are tried, from its middle.
var samples = []geom.Vec{{}, {X: 0.35, Y: 0.35}, {X: -0.35, Y: 0.35}, {X: 0.35, Y: -0.35}, {X: -0.35, Y: -0.35}}

// watchedBy returns those of some tiles on which a soldier would see or feel him.
func (f *forecast) watchedBy(g guard.Guard, among *tiles) *tiles {
	const touchRange = 0.9 // tiles
	cone := g.Cone()
	return f.where(around(nav.CellAt(g.Pos), int(cone.Range)+2), func(c nav.Cell) bool {
		seen := func(offset geom.Vec) bool {
			p := c.Center().Add(offset)
			return cone.Contains(p) && g.Sees(p)
		}
		return g.Pos.Within(cone.Range+1, c.Center()) && among.Bit(f.bit(c)) == 1 &&
			(g.Pos.Within(touchRange, c.Center()) || slices.ContainsFunc(samples, seen))
	})
}
