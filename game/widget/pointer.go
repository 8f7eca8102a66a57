package widget

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
)

// A grip lasts from when the pointer goes down on a spot until it is let go.
type grip struct {
	spot
	from geom.Vec
	use  gripUse
}

type gripUse uint8

const (
	pressing gripUse = iota
	dragging
	scrolling
)

func (s *spot) under(at geom.Vec) bool {
	return !s.noPointer && s.box.Contains(at) && s.clip.Contains(at)
}

func (k *Kit) spotUnder(at geom.Vec) *spot {
	for _, s := range slices.Backward(k.spots) {
		if s.under(at) {
			return &s
		}
	}
	return nil
}

// point acts on the pointer, and reports whether it is busy with a control.
func (k *Kit) point(p input.Pointer) (taken bool) {
	moved := p.At.Sub(k.pointer.At)
	k.pointer = p
	over := k.spotUnder(p.At)
	if p.Pressed {
		k.cursor.shown, moved = false, geom.Vec{}
		k.takeHold(over, p.At)
	}
	if over != nil && over.scroll != nil {
		over.scroll.by(-p.Wheel * input.NotchPoints)
	}
	if over != nil && over.hover != nil && p.Moved {
		over.hover()
	}
	if k.grip == nil {
		return over != nil
	}
	k.follow(p, moved)
	return true
}

func (k *Kit) takeHold(s *spot, at geom.Vec) {
	k.grip = nil
	if s == nil {
		return
	}
	k.devices.TakeFinger()
	k.grip = &grip{spot: *s, from: at}
	if s.drag != nil && !k.Touch() {
		k.grip.use = dragging
	}
	if !s.noCursor {
		k.cursor.on, k.cursor.box = s.id, s.box
	}
}

// follow moves what is gripped. A control is pressed when it is let go, since
// until then a finger on it may mean to scroll.
func (k *Kit) follow(p input.Pointer, moved geom.Vec) {
	const slop = 8 // points
	g := k.grip
	i := slices.IndexFunc(k.spots, func(s spot) bool { return s.id == g.id && s.id.name != "" })
	if i >= 0 { // the newest functions know of the newest changes
		g.press, g.drag = k.spots[i].press, k.spots[i].drag
	}
	way := p.At.Sub(g.from).Scale(1 / k.Canvas.Scale)
	if g.use == pressing && way.Len() > slop {
		if g.drag != nil && math.Abs(way.X) > math.Abs(way.Y) {
			g.use = dragging
		} else if g.scroll != nil && g.scroll.most > 0 {
			g.use = scrolling
		}
	}
	letGo := !p.Down && !k.typed // the controls must first learn of that text
	if letGo {
		k.grip = nil
	}
	switch {
	case g.pull != nil:
		g.pull((p.At.Y - g.box.Y) / g.box.H)
	case g.use == scrolling:
		g.scroll.by(-moved.Y / k.Canvas.Scale)
	case g.drag != nil && (g.use == dragging || letGo):
		g.drag(min(max((p.At.X-g.box.X)/g.box.W, 0), 1), letGo)
	case g.press != nil && letGo && g.box.Contains(p.At):
		g.press()
	}
}
