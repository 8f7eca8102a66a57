package game

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/ui"
)

// redraw decides which frames are drawn. A game in which nothing moves draws
// nothing, and leaves the processor idle.
type redraw struct {
	framesLeft int
	due        bool // the picture on the screen is out of date
}

// request has the next few frames drawn.
func (r *redraw) request() { r.framesLeft = 3 }

func (r *redraw) endFrame() {
	r.framesLeft--
	r.due = r.due || r.framesLeft >= 0
}

// Draw paints a frame, unless it would be the same as the last.
func (g *Game) Draw(screen *ebiten.Image) {
	if !g.redraw.due {
		return
	}
	g.redraw.due = false
	g.canvas.Onto(screen)
	g.ui.Begin(g.window)
	room := g.screens.draw(g.window)
	g.notices.waiting = room.Taken
	g.ui.DrawNotice(room, g.notices.shown)
}

// Layout is never called, since there is LayoutF.
func (g *Game) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for one pixel for each of the screen's, so that text is sharp.
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	monitor := ebiten.Monitor()
	if monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	width, height = max(width, 1), max(height, 1)
	scale := density * ui.Zoom(width, height)
	width, height = width*density, height*density
	window := paint.Rect{W: math.Ceil(width) / scale, H: math.Ceil(height) / scale}
	if window != g.window || scale != g.canvas.Scale {
		g.window, g.canvas.Scale, g.redraw.due = window, scale, true
		g.redraw.request()
	}
	g.play.fitInspector(window)
	return width, height
}
