package graph

import (
	"math"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// roomToPull returns the knob that has most empty ground beside it, and a place on that ground.
func (v *View) roomToPull(loose []*diagram.Arrow) (from, to geom.Vec) {
	const pull, ways = 70, 8 // points of the screen
	most, within := -1.0, v.camera.seen().Inset(v.fromScreen(40), v.fromScreen(45))
	for _, a := range loose[:min(len(loose), ways)] {
		for i := range ways {
			at := a.Tip[0].Add(geom.Heading(360 * (float64(i) + 0.5) / ways).Scale(v.fromScreen(pull)))
			if room := v.clearance(within.Clamp(at)); room > most {
				from, to, most = a.Tip[0], within.Clamp(at), room
			}
		}
	}
	return from, to
}

// drawDragDemo pulls a faint copy of a knob a short way, again and again. It goes to no state, so it gives no answer away.
func (v *View) drawDragDemo(loose []*diagram.Arrow, calm bool) {
	const period = 130 // frames
	c, phase := v.canvas, float64(v.Wiring.Frames%period)/period
	if calm {
		phase = 0.7
	}
	start, end := v.roomToPull(loose)
	moved := min(max(2.5*phase-0.4, 0), 1)
	at, opacity := start.Lerp(end, moved*moved*(3-2*moved)), min(8*phase, 8*(1-phase), 1)
	c.Flush()
	c.Dashes([]geom.Vec{start, at}, v.fromScreen(2), v.fromScreen(4), paint.Gold.Fade(0.8*opacity))
	c.Disc(at, v.knobRadius(), paint.Gold.Fade(0.5*opacity))
	c.Ring(at, v.knobRadius()+v.fromScreen(5), v.fromScreen(2), paint.White.Fade(opacity))
	tag := paint.Around(at.Add(geom.V(0, math.Copysign(v.fromScreen(28), end.Y-start.Y))), v.fromScreen(62), v.fromScreen(20))
	c.Round(tag, v.fromScreen(10), paint.Ink.Fade(opacity))
	c.TextAt("drag me", tag.Center(), paint.Style{Size: v.fromScreen(12), Bold: true, Color: Backdrop.Fade(opacity)})
}

// drawCommit runs a spark along an arrow, which bursts at the head.
func (v *View) drawCommit(a *diagram.Arrow, calm bool) {
	const run, sparks = 0.4, 12 // the share of the time that the spark takes
	c, t := v.canvas, v.Wiring.Committing
	c.Path(a.Shaft(), v.stroke(11), paint.Gold.Glow(0.45*(1-t)))
	c.Path(a.Shaft(), v.stroke(3.2), paint.Gold.Mix(paint.White, 1-t))
	if calm {
		return
	}
	if t < run {
		at := atShare(a.Points, t/run)
		c.Haze(at, v.fromScreen(34), paint.Gold.Glow(1))
		c.Disc(at, v.fromScreen(5), paint.White)
		return
	}
	left := 1 - (t-run)/(1-run)
	at, _ := v.knob(a)
	radius := v.knobRadius() + v.fromScreen(70*(1-left*left))
	c.Haze(at, 1.5*radius, paint.Gold.Glow(left))
	c.Ring(at, radius, v.fromScreen(3*left), paint.Gold.Fade(left))
	for i := range sparks {
		way := geom.Heading(360 * float64(i) / sparks)
		c.Line(at.Add(way.Scale(1.1*radius)), at.Add(way.Scale((1.1+0.3*left)*radius)), v.fromScreen(2), paint.White.Fade(left))
	}
}
