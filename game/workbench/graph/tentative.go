package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// A tentative change is one to one wire that is put on top of the layout. A new layout
// would move the other arrows, and the player could not see what he has changed.
type tentative struct {
	wire    Wire        // it has no Rule if nothing is tried
	to      fsm.StateID // where it leads, unless
	caption string      // it has another condition

	// As they were laid out.
	arrows []diagram.Arrow
	labels []diagram.Label
	notes  []note

	former []diagram.Line // of the arrows that are moved
	curve  []geom.Vec     // their new course, from the label on
}

// TryHead shows a wire as leading to another state.
func (v *View) TryHead(w Wire, to fsm.StateID) { v.try(w, to, "") }

// TryCondition shows a wire with other words on its label.
func (v *View) TryCondition(w Wire, caption string) { v.try(w, ground, caption) }

// TryNothing shows every wire as it is.
func (v *View) TryNothing() { v.try(Wire{}, ground, "") }

func (p *picture) try(w Wire, to fsm.StateID, caption string) {
	t := &p.tentative
	t.wire, t.to, t.caption = w, to, caption
	p.layout.Arrows, p.layout.Labels, p.notes = t.arrows, t.labels, t.notes
	p.layTentative()
}

// layTentative changes a layout that is fresh.
func (p *picture) layTentative() {
	t := &p.tentative
	t.arrows, t.labels, t.notes = p.layout.Arrows, p.layout.Labels, p.notes
	t.former, t.curve = nil, nil
	switch {
	case t.wire.Rule == nil:
	case t.caption != "":
		p.relabel()
	default:
		p.moveWire()
	}
	p.stops = p.findStops()
}

func (p *picture) relabel() {
	t := &p.tentative
	around := func(old diagram.Rect) diagram.Label {
		size := p.note(t.wire.Rule, t.caption, geom.Vec{}).Rect
		return p.note(t.wire.Rule, t.caption, old.Center().Sub(size.Center())).Label
	}
	p.layout.Labels, p.notes = slices.Clone(t.labels), slices.Clone(t.notes)
	for i, l := range t.labels {
		if l.Rule == t.wire.Rule && !l.Branch {
			p.layout.Labels[i] = around(l.Rect)
		}
	}
	for i, n := range t.notes {
		if n.Rule == t.wire.Rule && !n.badge {
			p.notes[i].Label = around(n.Rect)
		}
	}
}

// moveWire keeps each arrow of the wire as far as its last label, and leads a curve on from there.
func (p *picture) moveWire() {
	t := &p.tentative
	p.layout.Arrows = slices.Clone(t.arrows)
	for i := range p.layout.Arrows {
		a := &p.layout.Arrows[i]
		if wireOf(a) != t.wire {
			continue
		}
		kept, rest := split(a.Points, p.lastLabel(a))
		if t.curve == nil {
			t.curve = p.bestCurve(rest[0], p.shown(t.to))
		}
		t.former = append(t.former, diagram.Line{Points: rest, Tip: a.Tip})
		a.Line, a.Head = withHead(slices.Concat(kept, t.curve)), p.shown(t.to).State
	}
}

func (p *picture) lastLabel(a *diagram.Arrow) diagram.Rect {
	for _, l := range p.layout.Labels {
		if l.Rule == a.Rule && l.Branch && l.To == a.To {
			return l.Rect
		}
	}
	return a.Label
}
