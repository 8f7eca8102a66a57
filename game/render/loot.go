package render

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/colornames"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

// A lootLook is how loot is drawn whose name has a word in it.
type lootLook struct {
	word  string
	color paint.Color
	draw  func(pen, paint.Color)
}

var lootLooks = []lootLook{{"key", paint.Gold, pen.key}, {"gem", paint.Hex(0x7fe3ff), pen.gem}, {"coin", paint.Gold, pen.coin}}

// lookOf goes by the name, which may also have a colour in it, as in red_key.
func lookOf(loot level.Region) lootLook {
	name := strings.ToLower(loot.Name)
	i := slices.IndexFunc(lootLooks, func(l lootLook) bool { return strings.Contains(name, l.word) })
	if i < 0 {
		return lootLook{color: paint.Gold, draw: pen.purse}
	}
	look := lootLooks[i]
	if color, ok := colorInName(name); ok {
		look.color = color
	}
	return look
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
}

// colorInName returns the last colour that is a word of a name.
func colorInName(name string) (color paint.Color, found bool) {
	for _, word := range wordsOf(name) {
		if named, ok := colornames.Map[word]; ok {
			color, found = paint.Legible(named), true
		}
	}
	return color, found
}

func (v *View) drawLoot() {
	c := v.canvas
	for i, loot := range v.world.Level.Loot {
		at := loot.Center()
		if v.world.Taken(i) || !v.Camera.seen().Contains(at) {
			continue
		}
		look, openers := lookOf(loot), v.brains.locks.openers
		key := keyIndex(openers, i)
		if key >= 0 {
			look.color = openers[key].color()
		}
		c.Haze(at, 1.2, look.color.Glow(0.35))
		c.Haze(at.Add(geom.V(0.03, 0.22)), 0.45, paint.Black.Fade(0.7))
		at.Y += 0.04 * math.Sin(v.sway()/16+float64(i))
		if key >= 0 {
			v.drawKey(&openers[key], at, 40, 1.1)
			continue
		}
		p := v.pen(at, north, 1)
		p.light = paint.White // it glints, even in the dark
		look.draw(p, look.color)
	}
}

func (p pen) purse(paint.Color) {
	p.outlined(func(p pen) {
		p.box(-0.04, 0, 0.42, 0.48, 0.2, paint.Hex(0xe0a63c))
		p.box(0.24, 0, 0.13, 0.28, 0.05, paint.Hex(0xe0a63c))
	})
	p.limb(0.155, -0.1, 0.155, 0.1, 0.055, velvet)
	p.disc(-0.05, 0, 0.11, paint.Hex(0xfff0b8))
	p.limb(0, 0, -0.1, 0, 0.035, paint.Hex(0xb9822a))
}

func (p pen) key(metal paint.Color) {
	p = p.moved(0, 0, 130)
	p.outlined(func(p pen) {
		p.disc(-0.22, 0, 0.18, metal)
		p.limb(-0.1, 0, 0.38, 0, 0.09, metal)
		p.limb(0.35, 0, 0.35, 0.15, 0.08, metal)
		p.limb(0.2, 0, 0.2, 0.12, 0.08, metal)
	})
	p.disc(-0.22, 0, 0.075, outline)
	p.limb(0, -0.015, 0.3, -0.015, 0.025, metal.Mix(paint.White, 0.6))
}

func (p pen) gem(stone paint.Color) {
	p = p.moved(0, 0, 45)
	p.outlined(func(p pen) { p.box(0, 0, 0.46, 0.46, 0.04, stone.Shade(0.7)) })
	p.box(0, 0, 0.28, 0.28, 0.02, stone)
	p.box(0.07, -0.07, 0.12, 0.12, 0.01, paint.White)
}

func (p pen) coin(metal paint.Color) {
	p.outlined(func(p pen) { p.disc(0, 0, 0.17, metal.Shade(0.8)) })
	p.disc(0, 0, 0.12, metal)
	p.limb(0.05, 0, -0.05, 0, 0.04, metal.Shade(0.7))
}
