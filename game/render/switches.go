package render

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

var (
	iron    = paint.Hex(0x59627a)
	brass   = paint.Hex(0xe0a63c)
	granite = paint.Hex(0x8a92a8)
)

const leverTicks = 14

// switches remembers when each opener was turned, so that it can be seen to move.
type switches struct {
	on, moved level.Switches
	turnedAt  [level.MaxSwitches]int32
}

// noteSwitches follows the openers. They move only if time runs on, and not after a jump in it.
func (v *View) noteSwitches(runsOn bool) {
	s, on := &v.switches, v.brains.locks.on(v.world)
	changed := s.on ^ on
	s.on = on
	if !runsOn {
		s.moved &^= changed
		return
	}
	s.moved |= changed
	for i := 0; changed>>i != 0; i++ {
		if changed.Has(i) {
			s.turnedAt[i] = v.world.Tick
		}
	}
}

// sinceTurned returns the ticks since an opener went on or off, which are endless if that was not seen.
func (v *View) sinceTurned(i int) float64 {
	age := v.since(v.switches.turnedAt[i])
	if !v.switches.moved.Has(i) || age < 0 || v.Calm {
		return math.Inf(1)
	}
	return age
}

// travel returns how far a switch has moved, from 0 for off to 1 for on.
func (v *View) travel(i int, ticks float64) float64 {
	t := ease(v.sinceTurned(i) / ticks)
	if v.switches.on.Has(i) {
		return t
	}
	return 1 - t
}

// color is that of the first gate that it opens.
func (o *opener) color() paint.Color {
	if o.emblems == nil {
		return chalk
	}
	return o.emblems[0].color
}

func (v *View) eachOpenerSeen(kind level.SwitchKind, draw func(index int, o *opener)) {
	for i := range v.brains.locks.openers {
		if o := &v.brains.locks.openers[i]; o.Kind == kind && bounds(o.Region).Inset(-2, -2).Overlaps(v.Camera.seen()) {
			draw(i, o)
		}
	}
}

// drawFloorMarks draws what lies or stands on the floor, under the people.
func (v *View) drawFloorMarks(marks Marks) {
	v.drawWires()
	v.eachOpenerSeen(level.Plate, v.drawPlateEmblems)
	v.drawAreas(marks.ShowsArea)
	v.eachOpenerSeen(level.Lever, v.drawLever)
	for _, altar := range v.world.Level.Altars {
		v.drawAltar(altar)
	}
}

// drawEmblems draws, in a row, those of the gates that something opens.
func (v *View) drawEmblems(o *opener, middle geom.Vec, radius float64, lit bool) {
	const most = 4
	shown := o.emblems[:min(len(o.emblems), most)]
	if len(shown) > 1 {
		radius *= 0.8
	}
	for i, e := range shown {
		e.drawBadge(v.canvas, middle.Add(east.Scale(radius*float64(2*i+1-len(shown)))), radius, lit)
	}
}

func (v *View) drawLever(i int, o *opener) {
	at := o.Center()
	v.canvas.Haze(at, 1.3, o.color().Glow(0.14+0.3*v.travel(i, leverTicks)))
	if slices.Contains(wordsOf(o.Name), "bell") {
		v.drawBell(at, bellSwing(v.sinceTurned(i)))
		v.drawEmblems(o, at.Add(north.Scale(0.7)), 0.26, v.switches.on.Has(i))
	} else {
		v.drawHandle(i, o)
	}
	if o.emblems == nil && o.Name != level.Lever.String() { // only its name says what it is for
		v.drawNameBelow(o.Region)
		v.canvas.Flush()
	}
}

// drawHandle draws one that is thrown from left to right, over a block that bears its emblem.
func (v *View) drawHandle(i int, o *opener) {
	const throw = 42 // degrees to each side
	at, thrown, color := o.Center(), v.travel(i, leverTicks), o.color()
	v.canvas.Haze(at.Add(geom.V(0.05, 0.3)), 0.8, paint.Black.Fade(0.7))
	p := v.pen(at, north, 1.1)
	p.outlined(func(p pen) { p.disc(0, 0, 0.3, iron.Shade(0.75)) })
	for tooth := range 5 {
		p.moved(0, 0, 30*float64(tooth-2)).box(0.26, 0, 0.08, 0.05, 0, steel.Shade(0.8))
	}
	handle := p.moved(-0.05, 0, mix(-throw, throw, thrown))
	handle.outlined(func(p pen) { p.limb(0, 0, 0.6, 0, 0.09, steel) })
	handle.light = paint.White
	handle.outlined(func(p pen) { p.disc(0.66, 0, 0.135, color) })
	handle.disc(0.7, -0.04, 0.04, color.Mix(paint.White, 0.7))
	p.outlined(func(p pen) { p.box(-0.17, 0, 0.36, 0.86, 0.07, iron) })
	p.box(-0.03, 0, 0.06, 0.8, 0.03, iron.Shade(1.4))
	pair(func(side float64) { p.disc(-0.21, 0.34*side, 0.035, steel) })
	v.drawEmblems(o, p.point(-0.19, 0), 0.26, v.switches.on.Has(i))
}
