package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
)

func (w *World) moveGates() {
	was, want := w.Open, w.wantOpen|w.Level.OpenedBy(w.On)
	if was == want {
		return
	}
	for i, gate := range w.Level.Gates {
		event := Event{Kind: Opened, Who: TheLevel, Pos: gate.Middle(), Text: gate.Name}
		if w.Open.Has(i) {
			event.Kind = Shut
		}
		if w.Open.Has(i) != want.Has(i) && (event.Kind == Opened || !w.occupied(gate)) {
			w.Open ^= 1 << i
			w.events = append(w.events, event)
		}
	}
	if w.Open != was {
		w.Squad.SetGates(w.Level.GatedGround, uint64(w.Open))
	}
}

func (w *World) occupied(gate level.Gate) bool {
	in := func(p geom.Vec) bool {
		return slices.ContainsFunc(gate.Cells, func(c nav.Cell) bool {
			d := p.Sub(c.Center())
			return max(d.X, -d.X, d.Y, -d.Y) < 0.5+guard.Radius
		})
	}
	for i := range w.Squad.Len() {
		if g := w.Squad.Guard(i); !g.Dead && in(g.Pos) {
			return true
		}
	}
	return in(w.Player.Pos)
}
