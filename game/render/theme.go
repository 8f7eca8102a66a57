package render

import (
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

// A theme is the look of a place.
type theme struct {
	materials
	moon paint.Color // what is left of a colour on unlit ground
}

func themeFor(l *level.Level) theme {
	t := theme{materialsOf(l.Theme), paint.White}
	if l.Dark {
		t.lamp, t.moon = firelight, moonOn(t.floor)
	}
	if l.Dark && !t.leafy { // nearer to the floor's hue, so that the moon turns them blue too
		t.wall = t.wall.Mix(t.floor.Shade(float64(lightness(t.wall)/lightness(t.floor))), 0.65)
	}
	return t
}

type materials struct {
	pave               func(t *theme, c *paint.Canvas, x, y int)
	floor, joint       paint.Color
	litter             paint.Color // moss, leaves or bones, scattered on the floor
	wall               paint.Color
	grass, water, lamp paint.Color
	leafy              bool // the walls are hedges
}

func materialsOf(t level.Theme) materials {
	hex := paint.Hex
	warm, reeds, pond := hex(0xffa94d), hex(0x3f9470), hex(0x174a68)
	return [...]materials{
		level.Courtyard: {cobbles, hex(0x2d3549), hex(0x1e2433), hex(0x3b6b58), hex(0x62708f), reeds, pond, warm, false},
		level.Town:      {cobbles, hex(0x393545), hex(0x24212e), hex(0x94703c), hex(0x8f6a66), reeds, pond, warm, false},
		level.Garden:    {gravel, hex(0x3a3b45), hex(0x33343e), hex(0xc77da0), hex(0x2e6247), hex(0x7fa653), hex(0x1b566b), hex(0xffd98a), true},
		level.Harbour:   {planks, hex(0x463b38), hex(0x211c20), hex(0x56705e), hex(0x8a7355), hex(0x8f9a5a), hex(0x123a5a), warm, false},
		level.Crypt:     {flagstones, hex(0x2a2839), hex(0x191722), hex(0x9c9784), hex(0x57516f), hex(0x4d7f78), hex(0x173f3d), hex(0x5cf0b0), false},
		level.Snow:      {snow, hex(0x4b5b7b), hex(0x475675), hex(0x9db2d6), hex(0xb4c4de), hex(0x3d7d72), hex(0x1c3f66), warm, false},
		level.Temple:    {mosaic, hex(0x40303a), hex(0x261b23), hex(0xc2913f), hex(0xa08462), hex(0x5f8f4f), hex(0x16525c), hex(0xff7a45), false},
		level.Keep:      {flagstones, hex(0x31353f), hex(0x1d2027), hex(0x7d6a45), hex(0x737b8a), reeds, pond, warm, false},
	}[t]
}

// stone returns the floor's colour, varied stone by stone and in broad patches.
func (t *theme) stone(x, y, salt int) paint.Color {
	return t.floor.Shade(0.88 + 0.17*noise(x, y, salt) + 0.08*noise(x>>1, y>>1, 99))
}

func (t *theme) slab(c *paint.Canvas, r paint.Rect, radius float64, color paint.Color) {
	r = r.Inset(0.025, 0.025)
	c.Round(r, radius, color.Shade(1.13))
	r.Top(0.035)
	c.Round(r, radius, color)
}

func cobbles(t *theme, c *paint.Canvas, x, y int) {
	for row := range 2 {
		edge := func(x, i int) float64 {
			return float64(x) + float64(i)/2 + float64(row)/4 + 0.16*(noise(2*x+i, y, row)-0.5)
		}
		for i := range 2 {
			left, right := edge(x, i), edge(x+(i+1)/2, (i+1)%2)
			t.slab(c, paint.Rect{X: left, Y: float64(y) + float64(row)/2, W: right - left, H: 0.5}, 0.11, t.stone(x, y, 2*row+i))
		}
	}
}

func flagstones(t *theme, c *paint.Canvas, x, y int) {
	r := tileRect(x, y)
	cut := 0.35 + 0.3*noise(x, y, 1)
	switch int(noise(x, y, 0) * 4) {
	case 0:
		t.slab(c, r.Left(cut), 0.05, t.stone(x, y, 2))
	case 1:
		t.slab(c, r.Top(cut), 0.05, t.stone(x, y, 2))
	}
	t.slab(c, r, 0.05, t.stone(x, y, 3))
}

func planks(t *theme, c *paint.Canvas, x, y int) {
	const length = 3 // tiles
	for row := range 3 {
		along := x + int(noise(0, y, row)*length) + 3*length
		r := paint.Rect{X: float64(x), Y: float64(y) + float64(row)/3, W: 1, H: 0.29}
		if along%length == 0 {
			r.Left(0.05)
		}
		color := t.floor.Shade(0.82 + 0.3*noise(along/length, y, row))
		c.Fill(r, color)
		grain := noise(x, y, row+5)
		if along%length == 0 {
			c.Disc(r.At(0.1, 0.5), 0.025, t.joint)
		} else {
			c.Line(r.At(0.1, grain), r.At(0.4+grain/2, grain), 0.02, color.Shade(0.85))
		}
	}
}

func gravel(t *theme, c *paint.Canvas, x, y int) {
	for i := range 12 {
		c.Disc(scatter(x, y, i), 0.03+0.05*noise(x, y, i+40), t.stone(x, y, i).Shade(0.85+0.35*noise(x, y, i+60)))
	}
}

func snow(t *theme, c *paint.Canvas, x, y int) {
	c.Haze(scatter(x, y, 0), 0.9, t.floor.Shade(0.85+0.45*noise(x, y, 3)).Fade(0.8))
	c.Disc(scatter(x, y, 1), 0.018, paint.White.Fade(0.35))
}

func mosaic(t *theme, c *paint.Canvas, x, y int) {
	r := tileRect(x, y)
	t.slab(c, r, 0.03, t.stone(x, y, 0).Shade(1-0.12*float64((x+y)&1)))
	if (x+y)&1 == 0 {
		c.Box(r.Center(), diagonal, 0.46, 0.46, 0.03, paint.Outline(0.035), t.litter.Fade(0.16))
	}
}
