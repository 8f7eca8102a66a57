package render

import (
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
)

func (p pen) dome(radius float64, color paint.Color) {
	p.outlined(func(p pen) { p.disc(0, 0, radius, color.Shade(0.78)) })
	p.disc(0.012, -0.012, radius*0.8, color)
}

// armour draws a spiked plate on each shoulder. Its rim has the colour of the coat, by which he is known.
func (p pen) armour(coat paint.Color) {
	pair(func(side float64) {
		shoulder := p.moved(0, 0.33*side, 90*side)
		shoulder.outlined(func(p pen) {
			p.moved(0.16, 0, 45).box(0, 0, 0.13, 0.13, 0.01, steel)
			p.box(0, 0, 0.28, 0.4, 0.13, coat.Shade(1.1))
		})
		shoulder.box(0.035, 0, 0.2, 0.27, 0.1, steel.Shade(0.75))
		shoulder.box(0.05, 0, 0.13, 0.19, 0.07, steel.Shade(1.15))
	})
}

// head draws a face, of which only the nose shows, under a hat.
func (p pen) head(look guard.Look) {
	coat := paint.From(look.Coat)
	if look.Hat != guard.Hood {
		p.outlined(func(p pen) { p.disc(0.2, 0, 0.06, skin) })
	}
	switch look.Hat {
	case guard.Helmet:
		p.dome(0.2, steel)
		p.limb(-0.15, 0, 0.19, 0, 0.045, steel.Shade(1.2))
	case guard.Kettle:
		p.dome(0.27, steel.Shade(0.72))
		p.dome(0.15, steel)
	case guard.Tricorn:
		felt := coat.Shade(0.9)
		brim := func(p pen, width float64, color paint.Color) {
			pair(func(side float64) { p.limb(0.27, 0, -0.15, 0.25*side, width, color) })
			p.limb(-0.15, -0.25, -0.15, 0.25, width, color)
		}
		p.outlined(func(p pen) { brim(p, 0.15, paint.Ink) })
		brim(p, 0.07, felt)
		p.disc(0, 0, 0.135, felt.Shade(1.35))
	case guard.Hood:
		p.outlined(func(p pen) {
			p.disc(0.02, 0, 0.22, coat.Shade(0.75))
			p.limb(-0.1, 0, -0.33, 0, 0.13, coat.Shade(0.75))
		})
		p.box(0.14, 0, 0.15, 0.28, 0.08, outline)
		pair(func(side float64) { p.disc(0.15, 0.07*side, 0.036, paint.Hex(0xb6ff6b)) })
	case guard.Plume:
		p.dome(0.2, paint.Hex(0xf2d488))
		p.outlined(func(p pen) {
			p.limb(0.08, 0, -0.2, 0, 0.09, paint.Hex(0xf0523a))
			p.limb(-0.18, 0, -0.38, 0, 0.15, paint.Hex(0xf0523a))
		})
	case guard.Horns:
		pair(func(side float64) {
			p.outlined(func(p pen) {
				p.limb(0, 0.16*side, 0.08, 0.3*side, 0.1, paint.Hex(0xf4ecd6))
				p.limb(0.08, 0.3*side, 0.25, 0.29*side, 0.06, paint.Hex(0xf4ecd6))
			})
		})
		p.dome(0.19, steel.Shade(0.62))
	}
}

// weapon draws one that is held at the pen and points ahead.
func (p pen) weapon(weapon guard.Weapon) {
	p.outlined(func(p pen) {
		switch weapon {
		case guard.Club:
			p.limb(-0.06, 0, 0.25, 0, 0.085, wood.Shade(0.85))
			p.limb(0.26, 0, 0.4, 0, 0.135, wood.Shade(0.93))
			p.limb(0.4, 0, 0.52, 0, 0.18, wood)
		case guard.Rifle:
			p.limb(0, 0, 0.72, 0, 0.055, steel)
			p.limb(-0.22, 0, 0.3, 0, 0.1, wood.Shade(0.75))
		case guard.Claws:
			for claw := range 3 {
				p.limb(0, 0, 0.27, float64(claw-1)*0.1, 0.04, paint.Hex(0xe6f2d8))
			}
		case guard.Spear:
			p.limb(-0.35, 0, 0.7, 0, 0.05, wood)
			p.moved(0.76, 0, 45).box(0, 0, 0.15, 0.15, 0.01, steel)
		case guard.Axe:
			p.limb(-0.08, 0, 0.52, 0, 0.065, wood.Shade(0.8))
			p.box(0.42, -0.1, 0.26, 0.22, 0.07, steel)
		case guard.Sword:
			p.limb(0.08, 0, 0.66, 0, 0.07, steel.Shade(1.15))
			p.limb(0.09, -0.1, 0.09, 0.1, 0.05, paint.Gold)
		}
	})
}

// drawWeapon draws the right arm and its weapon, swung by some degrees from the
// carry: back if positive, across the body if negative.
func (p pen) drawWeapon(weapon guard.Weapon, swing float64, sleeve paint.Color) {
	shoulder := p.moved(0, 0.24, swing*0.75+18)
	grip := shoulder.moved(0.24, 0, swing*0.3-8)
	grip.weapon(weapon)
	hand := grip.at.Sub(p.at).Scale(1 / p.size)
	p.arm(1, hand.Dot(p.heading), p.heading.Cross(hand), sleeve)
}
