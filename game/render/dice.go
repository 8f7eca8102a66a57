package render

import (
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// tossTicks is how long a coin is in the air.
const tossTicks = 42

// A face is one side of a coin.
type face struct {
	name  string
	color paint.Color
}

func faceOf(table *fsm.Table, target fsm.StateID) face {
	if target == fsm.Previous {
		return face{fsm.PreviousName, paint.Ink}
	}
	return face{table.NameOf(target), paint.Legible(table.States[target].Color)}
}

// drawToss spins a coin with a face for each state that the rule could have
// led to, and then names the one that it did.
func (v *View) drawToss(e effect, above geom.Vec, area paint.Rect, fade float64) {
	c, d := v.canvas, e.Decision
	t := min(v.age(e)/tossTicks, 1)
	spins := 5 * (1 - t)
	if v.Calm {
		t, spins = 1, 0
	}
	face := faceOf(e.Table, d.Target)
	turn := int(math.Round(spins))
	if turn > 0 {
		face = faceOf(e.Table, d.Rule.Targets[turn%len(d.Rule.Targets)].State)
	}
	words := fmt.Sprintf("rolled %d: %s", world.PickFace(d).Pips, e.Table.NameOf(d.Target))
	const radius = 14
	r := v.placeTag(above, 2*radius+12+min(c.Width(words, tagStyle), widestTag), 2*radius, area)
	at := r.Center().Lerp(r.At(0, 0.5).Add(geom.V(radius, 0)), ease((v.age(e)-tossTicks)/8))
	if t == 1 {
		shown := fade * ease((v.age(e)-tossTicks-4)/8)
		c.Round(r.Inset(0, 3), radius, paint.Panel.Fade(shown))
		c.Text(words, r.Inset(8, 0), paint.Right, tagStyle.In(face.color.Fade(shown)))
	}
	at.Y -= 130 * t * (1 - t)
	squash := max(math.Abs(math.Cos(spins*math.Pi)), 0.14)
	for _, layer := range []struct {
		radius float64
		color  paint.Color
	}{{radius + 1.5, outline}, {radius, paint.Gold}, {radius - 3.5, face.color}} {
		c.Round(paint.Around(at, 2*layer.radius, 2*layer.radius*squash), radius+2, layer.color.Fade(fade))
	}
	if squash > 0.6 {
		c.TextAt(string([]rune(face.name)[:1]), at, tagStyle.In(paint.Panel.Fade(fade)))
	}
}

// drawDaydream draws a thought cloud with what he would rather be doing.
func (v *View) drawDaydream(g guard.Guard, above geom.Vec, area paint.Rect) {
	c := v.canvas
	r := v.placeTag(above, 54, 46, area)
	at := r.At(0.5, 0.38).Add(geom.V(0, 1.5*math.Sin(v.sway()/14)))
	c.Disc(r.At(0.3, 0.95), 2.5, paint.Ink)
	c.Disc(r.At(0.38, 0.82), 4, paint.Ink)
	for puff := range 7 {
		way := geom.Heading(360 * float64(puff) / 7)
		c.Disc(at.Add(geom.V(way.X*15, way.Y*7)), 10.5, paint.Ink)
	}
	c.Disc(at, 12, paint.Ink)
	p := v.pen(at, geom.Heading(-90+9*math.Sin(v.sway()/9)), 26)
	switch (g.Index + (v.world.Tick+g.Mind.SleepLeft())/7) % 3 {
	case 0:
		c.Heart(at, 19+1.5*math.Sin(v.sway()/5), paint.Heart)
	case 1: // a drumstick
		p.moved(0, 0, 50).outlined(func(p pen) {
			p.limb(0, 0, -0.38, 0, 0.1, paint.White)
			pair(func(side float64) { p.disc(-0.42, 0.06*side, 0.07, paint.White) })
			p.limb(0.22, 0, 0.05, 0, 0.4, paint.Hex(0xc9742e))
		})
	case 2: // a tankard
		p.outlined(func(p pen) {
			p.box(-0.06, 0.24, 0.26, 0.2, 0.08, wood)
			p.box(-0.06, -0.04, 0.54, 0.42, 0.06, paint.Hex(0xf5a623))
			p.limb(0.24, -0.18, 0.24, 0.1, 0.2, paint.White)
		})
	}
}
