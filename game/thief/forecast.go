package thief

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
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
	gazes  *gazes
	ahead  world.World            // a copy with no player, which runs ahead
	floors map[level.Gates]*tiles // by the gates that are open

	onSlot func(*world.World) // is shown each slot as it is foreseen. Optional.

	// By slot.
	unwatched, withSlack []*tiles
}

func (t *thief) forecast(in window) *forecast {
	f := &forecast{window: in, gazes: &t.gazes, floors: map[level.Gates]*tiles{}}
	f.ahead.CopyFrom(t.world)
	f.ahead.SetDice(fsm.Dice{Mode: fsm.Deterministic})
	f.ahead.TurnKeys()
	f.ahead.Player.Pos = geom.V(-100, -100)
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
	w := &f.ahead
	if f.floors[w.Open] == nil {
		f.floors[w.Open] = f.where(f.Rectangle, w.Squad.Grid().Walkable)
	}
	unwatched := new(tiles).Set(f.floors[w.Open])
	for i := range w.Squad.Len() {
		g := w.Squad.Guard(i)
		if !g.Dead && sightBounds(g).Overlaps(f.Rectangle) {
			unwatched.AndNot(unwatched, f.gazes.of(g, w, f.window))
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
