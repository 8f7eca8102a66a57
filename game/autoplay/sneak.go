package autoplay

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// A plan counts time in slots of a few ticks, of which a step takes a whole
// number.
const (
	slotTicks     = 4
	straightSlots = 5
	diagonalSlots = 7
	slackSlots    = 4 // early or late, by which the plan must still be unseen
	restSlots     = 8 // for which its end must stay safe
	mostTicks     = 180 * fsm.TickRate
)

// corners are the points of a tile that are tried, from its middle.
var corners = []geom.Vec{{}, {X: 0.35, Y: 0.35}, {X: -0.35, Y: 0.35}, {X: 0.35, Y: -0.35}, {X: -0.35, Y: -0.35}}

// A forecast says which tiles will be watched when. Soldiers who sense nothing
// do the same wherever the player is, so one run without him tells it all.
type forecast struct {
	emptyWorld world.World
	watched    []map[nav.Cell]bool // by slot
}

func (f *forecast) extend() {
	const touchRange = 0.9 // tiles
	watched := map[nav.Cell]bool{}
	for i := range f.emptyWorld.Squad.Len() {
		g := f.emptyWorld.Squad.Guard(i)
		at, reach := nav.CellAt(g.Pos), int16(g.Cone().Range)+2
		for y := at.Y - reach; y <= at.Y+reach && !g.Dead; y++ {
			for x := at.X - reach; x <= at.X+reach; x++ {
				c := nav.Cell{X: x, Y: y}
				seen := func(offset geom.Vec) bool { return g.Sees(c.Center().Add(offset)) }
				if g.Pos.Within(touchRange, c.Center()) || slices.ContainsFunc(corners, seen) {
					watched[c] = true
				}
			}
		}
	}
	f.watched = append(f.watched, watched)
	for range slotTicks {
		f.emptyWorld.Step(world.Wait)
	}
}

func (f *forecast) safe(c nav.Cell, from, to int) bool {
	for len(f.watched) <= to+slackSlots {
		f.extend()
	}
	return !slices.ContainsFunc(f.watched[max(from-slackSlots, 0):to+slackSlots+1], func(w map[nav.Cell]bool) bool { return w[c] })
}

// A place is where the player is, and how many goals he has reached.
type place struct {
	cell    nav.Cell
	reached int
}

// A leg is the best way found to a place at some slot.
type leg struct {
	place
	before *leg
	in     world.Input
	slots  int
	effort int // steps and turns, so that he waits rather than fidgets
}

// sneak walks through the goals as soon as that can be done unseen.
func sneak(run *replay.Run, goals []nav.Cell) error {
	if len(goals) == 0 {
		return nil
	}
	last, err := plan(run.World, goals)
	var inputs []world.Input
	for ; last != nil; last = last.before {
		inputs = append(inputs, slices.Repeat([]world.Input{last.in}, last.slots*slotTicks)...)
	}
	for _, in := range slices.Backward(inputs) {
		run.Step(in)
	}
	return err
}

// plan searches through space and time, a slot at a time. It takes every gate
// to be open, since a route heads for one only after opening it.
func plan(w *world.World, goals []nav.Cell) (*leg, error) {
	var f forecast
	f.emptyWorld.CopyFrom(w)
	f.emptyWorld.Player.Pos = geom.V(-100, -100)
	grid := w.Level.Grid(1<<64 - 1)

	type arrivals struct {
		legs  []*leg
		index map[place]int
	}
	future := make([]arrivals, mostTicks/slotTicks+diagonalSlots)
	offer := func(slot int, l leg) {
		if l.reached < len(goals) && l.cell == goals[l.reached] {
			l.reached++
		}
		a := &future[slot]
		if a.index == nil {
			a.index = map[place]int{}
		}
		if i, ok := a.index[l.place]; !ok {
			a.index[l.place], a.legs = len(a.legs), append(a.legs, &l)
		} else if l.effort < a.legs[i].effort {
			a.legs[i] = &l
		}
	}
	offer(0, leg{place: place{cell: nav.CellAt(w.Player.Pos)}})
	furthest := 0
	for slot := range mostTicks / slotTicks {
		for _, l := range future[slot].legs {
			if l.reached == len(goals) && l.cell == goals[len(goals)-1] && f.safe(l.cell, slot, slot+restSlots) {
				return l, nil
			}
			furthest = max(furthest, l.reached)
			for next := range l.nextLegs(grid) {
				middle := slot + next.slots/2
				safeInPassing := func(x, y int16) bool { return f.safe(nav.Cell{X: x, Y: y}, middle, middle) }
				if f.safe(l.cell, slot, middle) && f.safe(next.cell, middle, slot+next.slots) &&
					safeInPassing(l.cell.X, next.cell.Y) && safeInPassing(next.cell.X, l.cell.Y) {
					offer(slot+next.slots, next)
				}
			}
		}
		future[slot] = arrivals{}
	}
	return nil, fmt.Errorf("there is no unseen way to %v", goals[min(furthest, len(goals)-1)])
}

// nextLegs yields the wait and the steps that can follow a leg.
func (l *leg) nextLegs(grid *nav.Grid) func(func(leg) bool) {
	return func(yield func(leg) bool) {
		for i := range int16(9) {
			to := nav.Cell{X: l.cell.X + i%3 - 1, Y: l.cell.Y + i/3 - 1}
			if !grid.Walkable(to) || !grid.Walkable(nav.Cell{X: to.X, Y: l.cell.Y}) || !grid.Walkable(nav.Cell{X: l.cell.X, Y: to.Y}) {
				continue
			}
			next := leg{place: place{to, l.reached}, before: l, in: Toward(l.cell.Center(), to.Center()), slots: 1, effort: l.effort}
			if to.X != l.cell.X && to.Y != l.cell.Y {
				next.slots = diagonalSlots
			} else if to != l.cell {
				next.slots = straightSlots
			}
			next.effort += next.slots - 1
			if next.in != l.in {
				next.effort += 3
			}
			if !yield(next) {
				return
			}
		}
	}
}
