package ui

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// SchoolControl leads from the title to the school. Any other key or button starts the game.
func (u *UI) SchoolControl() input.Control {
	if u.devices.Last == input.Gamepad {
		return input.Taunt
	}
	return input.Editor
}

// DrawTitle draws the game's name over the map.
func (u *UI) DrawTitle(window paint.Rect) {
	c, dusk := u.c, paint.Hex(0x080b13)
	c.Flush()
	c.Fill(window, dusk.Fade(0.22))
	size := min(window.W/5.6, window.H/4.2, 124)
	middle := window.At(0.5, 0.41)
	c.Shape(paint.Around(middle.Add(geom.V(0, size*0.3)), size*5.4, size*2.9), size, paint.Blurred(size*1.5), dusk.Fade(0.9))

	c.TextAt("Cudgel", middle.Sub(geom.V(0, size*0.3)), paint.Style{Size: size, Bold: true, Color: paint.Ink})
	grip, head := middle.Add(geom.V(-size*1.5, size*0.52)), middle.Add(geom.V(size*1.42, size*0.46))
	const pieces = 48
	for i := range pieces {
		t := float64(i) / pieces
		c.Line(grip.Lerp(head, t), grip.Lerp(head, t+1.0/pieces), size*(0.075+0.2*t*t), paint.Hex(0xb57a3e).Mix(paint.Hex(0xe0a862), t))
	}
	for i := range 5 {
		c.Line(grip.Lerp(head, 0.03*float64(i)), grip.Lerp(head, 0.03*float64(i)+0.004), size*0.1, paint.Hex(0xb4464f))
		c.Disc(grip.Lerp(head, 1-0.06*float64(i)).Add(geom.V(0, size*0.045*float64(i%2*2-1))), size*0.02, paint.Hex(0x8a5a2c))
	}

	area := paint.Rect{X: window.X + 20, Y: middle.Y + size*0.78, W: window.W - 40}
	u.paragraph(&area, "A stealth game in which you can read the guards' minds", paint.Center, paint.Style{Size: max(size/6.4, 14), Color: paint.Ink.Fade(0.9)})
	area.Top(size / 5)
	prompt := [...]string{input.Keyboard: "Press any key to play", input.Gamepad: "Press any button to play", input.Touch: "Tap to play"}[u.devices.Last]
	r := paint.Around(area.Top(44).Center(), c.Width(prompt, heading)+56, 44)
	c.Round(r, 22, paint.Gold)
	c.Text(prompt, r, paint.Center, heading.In(paint.Panel))
	area.Top(12)
	u.drawSchoolButton(area.Top(44))
}

func (u *UI) drawSchoolButton(row paint.Rect) {
	label, key := "School: build a guard", u.devices.Name(u.SchoolControl())
	if key != "" && u.devices.Last != input.Touch {
		label += "  (" + key + ")"
	}
	r, ground := paint.Around(row.Center(), u.c.Width(label, heading)+48, row.H), paint.Card
	hovered := u.spot(r, spot{press: u.presser(u.SchoolControl())})
	if hovered {
		ground = paint.Rule
	}
	u.c.Outlined(r, r.H/2, ground, 1.5, paint.Gold)
	u.c.Text(label, r, paint.Center, heading.In(paint.Gold))
}

// drawDawn is the sun coming up over hills, with the keep left behind.
func (u *UI) drawDawn(window paint.Rect) {
	c, sky, rose, land := u.c, window, paint.Hex(0xb8607a), paint.Hex(0x171a2e)
	c.Flush()
	c.Gradient(sky.Top(window.H*0.5), paint.Hex(0x1d2550), rose)
	c.Gradient(sky, rose, paint.Gold.Shade(1.1))
	unit, sun := min(window.W, window.H)/20, window.At(0.86, 0.8)
	c.Haze(sun, 11*unit, paint.Gold.Glow(0.35))
	c.Disc(sun, 2*unit, paint.White)
	c.Disc(window.At(0.7, 0.83).Add(geom.V(0, window.W*1.5)), window.W*1.5, land.Mix(rose, 0.35))
	hill := window.At(0.12, 0.88)
	c.Disc(hill.Add(geom.V(0, window.W*2)), window.W*2, land)
	for i, height := range []float64{4, 2.4, 6, 2.4, 3.4} {
		tower := paint.Rect{X: hill.X + (float64(i)-2.5)*1.5*unit, Y: hill.Y - height*unit, W: 1.52 * unit, H: (height + 2) * unit}
		c.Fill(tower, land)
		for merlon := range 3 {
			c.Fill(paint.Rect{X: tower.X + float64(merlon)*0.6*unit, Y: tower.Y - 0.3*unit, W: 0.32 * unit, H: unit}, land)
		}
		c.Round(paint.Around(tower.At(0.5, 0.2), 0.2*unit, 0.5*unit), unit, paint.Gold.Fade(float64(1-i%2)))
	}
}
