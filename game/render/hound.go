package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
)

// drawHound draws a dog in a soldier's place. His body is behind his position,
// so that it shows while he sniffs at somebody.
func (v *View) drawHound(p pen, g guard.Guard, stride float64) {
	fur, wag := paint.From(g.Brain().Look.Coat), 35*math.Sin(v.sway()/4)
	if g.Dead || g.Stance == guard.Resting {
		wag = 70
	}
	body := p.moved(-0.4, 0, 0)
	body.shadow(0.8)
	body.outlined(func(p pen) {
		pair(func(side float64) {
			pair(func(end float64) { p.box(0.27*end+0.14*stride*side*end, 0.22*side, 0.24, 0.12, 0.06, fur.Shade(1.3)) })
		})
		p.moved(-0.4, 0, wag).limb(0, 0, -0.36, 0, 0.09, fur.Shade(1.3))
		p.box(0, 0, 0.9, 0.42, 0.21, fur)
	})
	p.outlined(func(p pen) { p.box(-0.04, 0, 0.13, 0.44, 0.05, velvet.Shade(1.4)) })
	p.outlined(func(p pen) {
		p.disc(0.16, 0, 0.2, fur)
		p.box(0.4, 0, 0.3, 0.2, 0.09, fur.Shade(1.4))
		pair(func(side float64) { p.limb(0.16, 0.19*side, 0.02, 0.28*side, 0.14, fur.Shade(0.5)) })
	})
	p.disc(0.54, 0, 0.06, outline)
	pair(func(side float64) { p.disc(0.25, 0.085*side, 0.035, outline) })
	if !g.Dead {
		p.size *= 0.7 // or it would hide him
		v.drawBack(p.moved(-0.4, 0, 0), g)
	}
}
