package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// SignalColor is that of every signal, on the map and in the panels.
var SignalColor = paint.Hex(0xd9c2ff)

// travelTicks is how long a signal is seen to travel. In truth it takes one tick.
const travelTicks = 32

// fadeOut is 1 for most of the time that a signal shows, and then falls to 0.
func fadeOut(age float64) float64 { return min(max((signalTicks-age)/25, 0), 1) }

func (v *View) drawSignals() {
	for _, s := range v.signals {
		age := v.since(s.began)
		if s.reveals && (s.fromLevel() || !s.place.Within(1, s.from)) {
			v.drawPlace(s.place, ease(age/travelTicks), fadeOut(v.since(s.sent)))
		}
		switch {
		case age >= signalTicks:
		case v.Calm:
			v.drawStillSignal(s, fadeOut(age))
		case s.fromLevel():
			v.drawSweep(s, age)
		default:
			v.drawRipples(s, age)
		}
	}
}

// drawPlace closes four arrowheads in on the place that a signal tells of.
func (v *View) drawPlace(at geom.Vec, closed, fade float64) {
	if v.Calm {
		closed = 1
	}
	radius := max(mix(1.6, 0.55, closed), v.inTiles(8))
	for i := range 4 {
		way := geom.Heading(45 + 90*float64(i))
		v.canvas.Pointer(at.Add(way.Scale(radius)), way.Scale(-1), v.inTiles(9), SignalColor.Fade(fade*closed))
	}
	v.canvas.Haze(at, 1.6*radius, SignalColor.Glow(0.25*fade*closed))
}

// drawRipples spreads rings from a soldier, and sends a spark to each listener.
func (v *View) drawRipples(s signal, age float64) {
	const reach = 5 // tiles
	for ring := range 3 {
		t := (age - 9*float64(ring)) / 50
		if t > 0 && t < 1 {
			v.canvas.Ring(s.from, max(reach, v.inTiles(40))*ease(t), v.inTiles(2.5), SignalColor.Fade(0.75*(1-t)*(1-t)))
		}
	}
	for _, i := range s.listeners {
		to := v.world.Squad.Guard(i).Pos
		if i != int(s.sender) {
			v.drawSpark(s.from, to, age/travelTicks)
			v.drawArrival(to, age-travelTicks)
		}
	}
}

// drawSpark draws a light that has gone a share of the way along a bow, with its trail.
func (v *View) drawSpark(from, to geom.Vec, share float64) {
	const steps, trail = 14, 0.7
	bow := to.Sub(from).Right().Scale(math.Copysign(0.5, from.X-to.X)) // which always bends upward
	along := func(t float64) geom.Vec {
		t = min(max(t, 0), 1)
		return from.Lerp(to, t).Add(bow.Scale(t * (1 - t)))
	}
	for i := range steps {
		bright := 1 - float64(i)/steps
		t := share - trail*(1-bright)
		if t > 0 && t-trail/steps < 1 {
			v.canvas.Path([]geom.Vec{along(t), along(t - trail/steps)}, v.inTiles(1+2.5*bright), SignalColor.Fade(0.9*bright))
		}
	}
	if share < 1 {
		v.canvas.Haze(along(share), 0.7, SignalColor.Glow(0.7))
		v.canvas.Disc(along(share), v.inTiles(3.5), paint.White)
	}
}

// drawArrival lights a listener up, some ticks after a signal has reached him.
func (v *View) drawArrival(at geom.Vec, age float64) {
	t := age / 36
	if t >= 0 && t < 1 {
		v.canvas.Haze(at, 1.5, SignalColor.Glow(0.5*(1-t)))
		v.canvas.Ring(at, 0.55+0.5*ease(t), v.inTiles(2.5), SignalColor.Fade(1-t))
	}
}

// drawSweep passes a band of light over the view, from the top, for a signal that comes from no one place.
func (v *View) drawSweep(s signal, age float64) {
	const sweepTicks = 1.5 * travelTicks
	seen := v.Camera.seen()
	if age < sweepTicks {
		depth := seen.H / 4
		band := paint.Rect{X: seen.X, Y: seen.Y + seen.H*age/sweepTicks - depth, W: seen.W, H: depth}
		fade := 1 - math.Pow(age/sweepTicks, 4)
		v.canvas.Gradient(band, paint.Color{}, SignalColor.Glow(0.2*fade))
		v.canvas.Line(band.At(0, 1), band.At(1, 1), v.inTiles(1.5), SignalColor.Fade(0.6*fade))
	}
	for _, i := range s.listeners {
		at := v.world.Squad.Guard(i).Pos
		v.drawArrival(at, age-sweepTicks*(at.Y-seen.Y)/seen.H)
	}
}

// drawStillSignal shows the sender and the listeners with nothing that moves.
func (v *View) drawStillSignal(s signal, fade float64) {
	for _, i := range s.listeners {
		at := v.world.Squad.Guard(i).Pos
		v.canvas.Ring(at, 0.8, v.inTiles(2), SignalColor.Fade(0.8*fade))
		if !s.fromLevel() {
			v.canvas.Dashes([]geom.Vec{s.from, at}, v.inTiles(1.5), 0.12, SignalColor.Fade(0.55*fade))
		}
	}
}

// drawSignalNames writes each name under its sender or, for the level, at the top.
func (v *View) drawSignalNames(area paint.Rect) {
	const signWidth = 20
	for _, s := range v.signals {
		fade := fadeOut(v.since(s.began))
		if fade == 0 {
			continue
		}
		words, above := "to all: "+s.name, area.At(0.5, 0).Add(geom.V(0, 4*tagHeight))
		if !s.fromLevel() {
			sender := v.Camera.Figure(v.world.Squad.Guard(int(s.sender)).Pos)
			words, above = s.name, sender.At(0.5, 1).Add(geom.V(0, tagHeight+4))
		}
		r := v.placeTag(above, v.pillWidth(words, tagStyle)+signWidth, tagHeight, area)
		ink := SignalColor.Fade(fade)
		v.canvas.Round(r, tagHeight, paint.Panel.Fade(0.92*fade))
		v.canvas.Shape(r, tagHeight, paint.Outline(1.2), ink)
		DrawSignalSign(v.canvas, r.Left(signWidth).At(0.8, 0.5), ink)
		v.canvas.Text(words, r.Inset(8.5, 0), paint.Center, tagStyle.In(ink))
	}
}

// DrawSignalSign draws the little sign that stands for a signal, in points.
func DrawSignalSign(c *paint.Canvas, at geom.Vec, color paint.Color) {
	var room [12]geom.Vec
	c.Disc(at, 1.8, color)
	for _, angle := range []float64{0, 180} {
		for _, radius := range []float64{4.2, 7.2} {
			c.Path(paint.Arc(room[:0], at, radius, angle-40, angle+40), 1.2, color)
		}
	}
}
