package ui

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// drawTimeline shows the inspected mind's states along the whole tape.
func (u *UI) drawTimeline(r paint.Rect, s *session.Session) {
	const leastTicks = 20 * fsm.TickRate
	now, length := s.World().Tick, max(s.Run.Len(), leastTicks)
	u.spot(r, spot{drag: func(across float64, _ bool) { s.Seek(int32(across * float64(length))) }})
	track := paint.Around(r.Center(), r.W, 14)
	u.c.Round(track, 4, paint.Card)
	x := func(tick int32) float64 { return track.X + track.W*float64(tick)/float64(length) }

	from := int32(0)
	stretch := func(to int32, state *fsm.State) {
		if x(to)-x(from) < 1.5 { // too thin to see: it goes to the next
			return
		}
		part, color := paint.Rect{X: x(from), Y: track.Y, W: x(to) - x(from) - 1, H: track.H}, paint.Legible(state.Color)
		if from >= now {
			color = color.Fade(0.4)
		}
		u.c.Round(part, 3, color)
		style := paint.Style{Size: 10.5, Bold: true, Color: paint.Panel}
		for _, name := range []string{state.Name, string([]rune(state.Name)[:1])} {
			if part.W > 10 && u.c.Width(name, style)+4 < part.W {
				u.c.TextAt(name, part.Center(), style)
				break
			}
		}
		from = to
	}
	if s.Inspected != world.ThePlayer {
		table, mind := s.World().Mind(s.Inspected)
		last := &table.States[mind.State]
		for _, e := range s.Run.Journal(s.Inspected) {
			if stretch(e.Tick, &e.Table.States[e.From]); e.Tick > now {
				last = &e.Table.States[e.To]
			}
		}
		stretch(s.Run.Reached(), last)
	}
	u.c.Round(paint.Around(geom.V(x(now), r.Center().Y), 7, 30), 4, paint.Panel)
	u.c.Round(paint.Around(geom.V(x(now), r.Center().Y), 3, 28), 2, paint.Ink)
}
