package paint

import "image/color"

// Color has its alpha multiplied in.
type Color struct{ R, G, B, A float32 }

// The colours that the whole game shares.
var (
	Black = Hex(0x000000)
	White = Hex(0xffffff)
	Panel = Hex(0x121724)
	Card  = Hex(0x1b2236)
	Rule  = Hex(0x2c3552)
	Ink   = Hex(0xe9edf5)
	Muted = Hex(0x98a2bb)
	Gold  = Hex(0xffd166)
	Heart = Hex(0xff5d73)
	Good  = Hex(0x3fd0a4)
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return From(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff})
}

// From converts a standard colour.
func From(c color.RGBA) Color {
	return Color{float32(c.R) / 0xff, float32(c.G) / 0xff, float32(c.B) / 0xff, float32(c.A) / 0xff}
}

// RGBA makes Color a [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) {
	channel := func(v float32) uint32 { return uint32(min(max(v, 0), 1) * 0xffff) }
	return channel(c.R), channel(c.G), channel(c.B), channel(c.A)
}

// Fade returns the colour at a share of its opacity.
func (c Color) Fade(opacity float64) Color {
	k := float32(min(max(opacity, 0), 1))
	return Color{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Glow returns the colour as light, which adds to what is under it.
func (c Color) Glow(strength float64) Color {
	c = c.Fade(strength)
	c.A = 0
	return c
}

// Shade returns the colour darker, below 1, or lighter.
func (c Color) Shade(by float64) Color {
	k := float32(by)
	return Color{min(c.R*k, c.A), min(c.G*k, c.A), min(c.B*k, c.A), c.A}
}

// Under returns the colour as it looks in a light, of which White changes nothing.
func (c Color) Under(light Color) Color {
	return Color{min(c.R*light.R, 1), min(c.G*light.G, 1), min(c.B*light.B, 1), c.A}
}

// Mix returns the colour the share t of the way to another.
func (c Color) Mix(to Color, t float64) Color {
	a, b := c.Fade(1-t), to.Fade(t)
	return Color{a.R + b.R, a.G + b.G, a.B + b.B, a.A + b.A}
}

// Legible returns the colour, lightened if it is too dark to read on a panel or
// to carry dark text. Authors choose their states' colours freely.
func Legible(c color.RGBA) Color {
	const least = 0.5
	legible := From(c)
	light := float64(0.3*legible.R + 0.59*legible.G + 0.11*legible.B)
	if light < least {
		return legible.Mix(White, (least-light)/(1-light))
	}
	return legible
}
