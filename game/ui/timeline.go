package ui

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
)

// drawTimeline shows the inspected mind's states along the whole tape.
func (u *UI) drawTimeline(r paint.Rect, s *session.Session) {
	const leastTicks = 20 * fsm.TickRate
	now, length := s.World().Tick, max(s.Run.Len(), leastTicks)
	u.spot(r, spot{drag: func(across float64, _ bool) { s.Seek(int32(across * float64(length))) }})
	track := paint.Around(r.Center(), r.W, 14)
	u.c.Round(track, 4, paint.Card)
	x := func(tick int32) float64 { return track.X + track.W*float64(tick)/float64(length) }

	from := int32(-1) // of a stay that is too thin to see, whose room goes to the next
	for stay := range s.Run.Stays(s.Inspected) {
		if from < 0 {
			from = stay.From
		}
		if stay.State != nil && x(stay.To)-x(from) < 1.5 {
			continue
		}
		if stay.State != nil {
			u.drawStay(paint.Rect{X: x(from), Y: track.Y, W: x(stay.To) - x(from) - 1, H: track.H}, stay.State, from >= now)
		}
		from = -1
	}
	for _, tick := range s.Run.RewiredAt() {
		u.c.Pointer(geom.V(x(tick), track.Y), geom.V(0, 1), 9, paint.Gold)
	}
	u.c.Round(paint.Around(geom.V(x(now), r.Center().Y), 7, 30), 4, paint.Panel)
	u.c.Round(paint.Around(geom.V(x(now), r.Center().Y), 3, 28), 2, paint.Ink)
}

func (u *UI) drawStay(r paint.Rect, state *fsm.State, ahead bool) {
	color := paint.Legible(state.Color)
	if ahead {
		color = color.Fade(0.4)
	}
	u.c.Round(r, 3, color)
	style := paint.Style{Size: 10.5, Bold: true, Color: paint.Panel}
	for _, name := range []string{state.Name, string([]rune(state.Name)[:1])} {
		if r.W > 10 && u.c.Width(name, style)+4 < r.W {
			u.c.TextAt(name, r.Center(), style)
			return
		}
	}
}
