package ui

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

func (u *UI) drawTitle(window paint.Rect) {
	c, dusk := u.c, paint.Hex(0x080b13)
	c.Flush()
	c.Fill(window, dusk.Fade(0.22))
	size := min(window.W/5.6, window.H/4.2, 124)
	middle := window.At(0.5, 0.44)
	c.Shape(paint.Around(middle.Add(geom.V(0, size*0.3)), size*5.4, size*2.9), size, paint.Blurred(size*1.5), dusk.Fade(0.9))

	// The name ends in a cudgel where its last letter would be.
	name := paint.Style{Size: size, Bold: true, Color: paint.Ink}
	width := c.Width("Cudge", name)
	row := paint.Around(middle, width+size*0.42, size)
	c.Text("Cudge", row, paint.Left, name)
	grip, head := geom.V(row.X+width+size*0.13, middle.Y+size*0.33), geom.V(row.X+width+size*0.3, middle.Y-size*0.4)
	const pieces = 12
	for i := range pieces {
		t := float64(i) / pieces
		c.Line(grip.Lerp(head, t), grip.Lerp(head, t+1.0/pieces), size*(0.1+0.15*t*t), paint.Hex(0xb57a3e).Mix(paint.Hex(0xe0a862), t))
	}
	c.Disc(grip, size*0.07, paint.Hex(0x8a5a2c))
	for i, t := range []float64{0.72, 0.86, 1} {
		c.Disc(grip.Lerp(head, t).Add(geom.V(size*0.045*float64(i%2*2-1), 0)), size*0.02, paint.Hex(0x8a5a2c))
	}

	area := paint.Rect{X: window.X + 20, Y: middle.Y + size*0.68, W: window.W - 40}
	u.paragraph(&area, "A stealth game in which you can read the guards' minds", paint.Center, paint.Style{Size: max(size/6.4, 14), Color: paint.Ink.Fade(0.9)})
	area.Top(size / 5)
	prompt := [...]string{input.Keyboard: "Press any key", input.Gamepad: "Press any button", input.Touch: "Tap to play"}[u.devices.Last]
	r := paint.Around(area.Top(44).Center(), c.Width(prompt, heading)+56, 44)
	c.Round(r, 22, paint.Gold)
	c.Text(prompt, r, paint.Center, heading.In(paint.Panel))
}
