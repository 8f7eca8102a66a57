package widget

import (
	"cmp"
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// The cursor marks the control that the keyboard or the gamepad works.
type cursor struct {
	on    id
	box   paint.Rect // where that last was, in pixels
	shown bool       // it hides while the pointer is used
	goal  *id        // where it is to go when the next frame is drawn
}

// Stop is a place that the cursor can visit, in something that the caller draws
// and whose pointer he handles, such as a state in a graph.
type Stop struct {
	Name   string
	Press  func()
	Arrive func() // may bring it into sight
}

// Stop notes a stop, and rings it if it has the cursor.
func (k *Kit) Stop(r paint.Rect, stop Stop) {
	k.add(r, stop.Name, spot{press: stop.Press, arrive: stop.Arrive, noPointer: true})
}

// Cursor returns the group and the name of the control that has the cursor, and whether the cursor shows.
func (k *Kit) Cursor() (group, name string, shown bool) {
	return k.cursor.on.group, k.cursor.on.name, k.cursor.shown
}

// MoveCursor sends the cursor to a control of the next frame. With no name, it
// goes to the first of the group.
func (k *Kit) MoveCursor(group, name string) { k.cursor.goal = &id{group: group, name: name} }

// ShowCursor shows the cursor, unless the player uses his fingers, so that the first Confirm presses its control.
func (k *Kit) ShowCursor() { k.cursor.shown = !k.Touch() }

func (k *Kit) stops() []spot {
	return slices.DeleteFunc(slices.Clone(k.spots), func(s spot) bool { return s.noCursor })
}

// keepCursor keeps the cursor on a control. If its own has gone, it takes the nearest.
func (k *Kit) keepCursor() {
	stops, c := k.stops(), &k.cursor
	if len(stops) == 0 {
		return
	}
	if c.goal != nil {
		goal := *c.goal
		c.goal = nil
		i := slices.IndexFunc(stops, func(s spot) bool {
			return s.id.group == goal.group && (goal.name == "" || s.id.name == goal.name)
		})
		if i >= 0 {
			k.visit(stops[i])
			return
		}
	}
	i := slices.IndexFunc(stops, func(s spot) bool { return s.id == c.on })
	if i >= 0 {
		c.box = stops[i].box
		return
	}
	k.visit(cheapest(stops, func(s spot) float64 {
		return s.box.At(0, 0.5).Dist(c.box.At(0, 0.5)) + penalty(s.id.group != c.on.group)
	}))
}

func (k *Kit) visit(s spot) {
	k.cursor.on, k.cursor.box = s.id, s.box
	if !k.cursor.shown {
		return
	}
	if s.scroll != nil {
		s.scroll.reveal(s.box, s.clip, k.Canvas.Scale)
	}
	if s.arrive != nil {
		s.arrive()
	}
}

// steer moves the cursor or presses its control, and returns the presses that it used.
func (k *Kit) steer(f input.Frame) (used input.Control) {
	used = f.Pressed & (input.Move | input.Next | input.Previous | input.Confirm)
	stops := k.stops()
	at := slices.IndexFunc(stops, func(s spot) bool { return s.id == k.cursor.on })
	if used == 0 || at < 0 {
		return 0
	}
	here, wasShown := stops[at], k.cursor.shown
	k.cursor.shown = true
	way := wayOf(used)
	switch {
	case !wasShown: // the first press only shows where it is
		k.visit(here)
	case used.Has(input.Next | input.Previous):
		k.visit(nextGroup(stops, here, used.Has(input.Previous)))
	case used.Has(input.Confirm):
		if here.press != nil {
			here.press()
		}
	case way.X != 0 && here.nudge != nil:
		here.nudge(way.X)
	default:
		k.visit(neighbour(stops, at, way))
	}
	return used
}

func wayOf(pressed input.Control) geom.Vec {
	switch {
	case pressed.Has(input.Up):
		return geom.V(0, -1)
	case pressed.Has(input.Down):
		return geom.V(0, 1)
	case pressed.Has(input.Left):
		return geom.V(-1, 0)
	}
	return geom.V(1, 0)
}

// nextGroup returns the first stop of the group after, or before, that of a stop.
func nextGroup(stops []spot, from spot, backward bool) spot {
	var firsts []spot
	for _, s := range stops {
		if !slices.ContainsFunc(firsts, func(first spot) bool { return first.id.group == s.id.group }) {
			firsts = append(firsts, s)
		}
	}
	step := 1
	if backward {
		step = len(firsts) - 1
	}
	at := slices.IndexFunc(firsts, func(s spot) bool { return s.id.group == from.id.group })
	return firsts[(at+step)%len(firsts)]
}

// neighbour returns the stop to which a move leads.
func neighbour(stops []spot, at int, way geom.Vec) spot {
	from := stops[at]
	next := stops[(at+int(way.X+way.Y)+len(stops))%len(stops)] // in the order drawn
	if from.nudge != nil {                                     // Left and Right are in use on a slider, so Up and Down stand in
		return next
	}
	if way.X != 0 && !from.noPointer { // controls are read like lines of text
		return next
	}
	ahead := slices.DeleteFunc(slices.Clone(stops), func(s spot) bool {
		hidden := s.scroll != nil && s.scroll != from.scroll && !s.clip.Overlaps(s.box)
		return hidden || s.box.Center().Sub(from.box.Center()).Dot(way) < 1
	})
	if len(ahead) == 0 {
		return next
	}
	return cheapest(ahead, func(s spot) float64 {
		return effort(from, s, way) + penalty(from.scroll != nil && s.scroll != from.scroll)
	})
}

// effort is how far a move is. Among stops that are scattered, straying from the way counts
// for much. Among controls in rows it counts for little, so that no row is passed over.
func effort(from, to spot, way geom.Vec) float64 {
	start := from.box.Center()
	along := to.box.Center().Sub(start).Dot(way)
	aside := math.Abs(to.box.Clamp(start).Sub(start).Dot(way.Right()))
	if from.noPointer || to.noPointer {
		return along + 2*aside
	}
	return along + aside/100
}

// penalty is added to a distance, to put a stop after all the others.
func penalty(due bool) float64 {
	if due {
		return 1e6
	}
	return 0
}

func cheapest(stops []spot, cost func(spot) float64) spot {
	return slices.MinFunc(stops, func(a, b spot) int { return cmp.Compare(cost(a), cost(b)) })
}
