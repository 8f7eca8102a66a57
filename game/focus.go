package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game/input"
)

// focus is whether the window has the keyboard.
type focus struct {
	has     bool
	waiting bool // time stands still until it comes back
}

// watchFocus pauses only on losing focus, since a bare X server never gives any.
func (g *Game) watchFocus(frame input.Frame) {
	was, has := g.focus, ebiten.IsFocused()
	if was.has && !has {
		g.devices.Ignore(^input.Control(0))
	}
	waiting := !g.runner.backdrop && !has && (was.has || was.waiting && !frame.Any)
	g.focus = focus{has, waiting}
	if waiting != was.waiting {
		g.redraw.request()
	}
}
