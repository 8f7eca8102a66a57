package ui

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// A signalUse is what a brain does with a signal.
type signalUse struct {
	name           string
	sends, listens bool
}

func signalUses(table *fsm.Table) (uses []signalUse) {
	use := func(name string) *signalUse {
		i := slices.IndexFunc(uses, func(s signalUse) bool { return s.name == name })
		if i < 0 {
			i, uses = len(uses), append(uses, signalUse{name: name})
		}
		return &uses[i]
	}
	for _, mention := range world.SignalsSent(table) {
		use(mention.Name).sends = true
	}
	for _, mention := range table.Mentions(fsm.SignalName) {
		use(mention.Name).listens = true
	}
	return uses
}

// since returns the ticks since the last decision of some kind, if that was lately.
func (r reading) since(is func(*replay.Entry) bool) (ticks int32, ok bool) {
	const lately = 60 * fsm.TickRate
	for i := len(r.journal) - 1; i >= 0 && r.world.Tick-r.journal[i].Tick < lately; i-- {
		if is(&r.journal[i]) {
			return r.world.Tick - r.journal[i].Tick, true
		}
	}
	return 0, false
}

func (u *UI) signalsBlock(r reading, uses []signalUse) block {
	const rowHeight = 20
	var rows []block
	for _, use := range uses {
		rows = append(rows, block{rowHeight, func(row paint.Rect) { u.drawSignal(row, r, use) }})
	}
	return u.titled("SIGNALS", u.stack(rows...))
}

func (u *UI) drawSignal(row paint.Rect, r reading, use signalUse) {
	const glowTicks = 3 * fsm.TickRate
	tell := func(idle, done string, is func(*replay.Entry) bool) {
		words, ink := idle, paint.Muted
		if ticks, ok := r.since(is); ok {
			words, ink = done+" "+seconds(ticks)+" ago", render.SignalColor.Mix(paint.Muted, float64(ticks)/glowTicks)
		}
		u.textFromRight(&row, words, small.In(ink), 12)
	}
	if use.listens {
		tell("listens for it", "heard", func(e *replay.Entry) bool { return render.ListensFor(e.Rule, use.name) })
	}
	if use.sends {
		tell("can send it", "sent", func(e *replay.Entry) bool { return !e.Missed && slices.Contains(e.Rule.Send, use.name) })
	}
	render.DrawSignalSign(u.c, row.Left(22).At(0.4, 0.5), render.SignalColor)
	u.c.Text(use.name, row, paint.Left, plain)
}
