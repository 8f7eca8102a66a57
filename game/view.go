package game

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

const curtainFrames = 16

// Draw paints a frame, unless it would be the same as the last.
func (g *Game) Draw(screen *ebiten.Image) {
	if !g.stale {
		return
	}
	g.stale = false
	c := g.canvas
	c.Onto(screen)
	g.lay()
	marks := render.Marks{Inspected: world.ThePlayer, Futures: g.session.Futures, Draft: g.sandbox.route, Aim: g.aim(), Bare: g.scene.Title, Rewinding: g.session.Rewinding}
	if g.scene.Inspector && !g.scene.Title {
		marks.Inspected = g.session.Inspected
	}
	g.view.Draw(c, marks)
	if g.curtain > 0 {
		c.Fill(g.layout.Map, paint.Panel.Fade(float64(g.curtain)/curtainFrames))
	}
	g.ui.Draw(g.layout, g.scene)
}

// lay shares out the window, and frames the map in its part of it.
func (g *Game) lay() {
	g.scene.Session = g.session
	g.scene.Toolbar, g.scene.Compact = g.toolbar()
	g.layout = g.ui.Lay(g.layout.Window, g.scene)
	g.frameMap()
}

func (g *Game) frameMap() {
	w, camera := g.session.World(), &g.view.Camera
	camera.Frame(w, g.layout.Map, g.layout.Clear, g.canvas.Scale, g.scene.Title)
	g.scene.Player = camera.Figure(w.Player.Pos)
}

// Layout is never called, since there is LayoutF.
func (g *Game) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for one pixel for each of the screen's, so that text is sharp.
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	width, height = max(width, 1), max(height, 1)
	scale := density * ui.Zoom(width, height)
	width, height = width*density, height*density
	window := paint.Rect{W: math.Ceil(width) / scale, H: math.Ceil(height) / scale}
	if window != g.layout.Window || scale != g.canvas.Scale {
		g.layout.Window, g.canvas.Scale, g.stale = window, scale, true
		g.wake()
	}
	// The inspector comes and goes with the room for it, until it is asked for or put away.
	if g.scene.Inspector == g.wide {
		g.scene.Inspector = ui.Wide(window)
	}
	g.wide = ui.Wide(window)
	return width, height
}

// zoomBy leaves the wheel to a panel under the pointer. A pinch began on the map, and may stray from it.
func (g *Game) zoomBy(p input.Pointer, pointerTaken bool) {
	if p.Pinch > 0 {
		g.view.Camera.Stretch(p.Pinch)
	} else if !pointerTaken {
		g.view.Camera.Roll(p.Wheel)
	}
}

func (g *Game) soldierUnder(p input.Pointer) (world.Actor, bool) {
	const fingertip = 16 // points
	return g.session.SoldierAt(g.onMap(p.At), max(0.7, fingertip/g.view.Camera.Tile()))
}

// onMap returns the place on the map that shows at a pixel.
func (g *Game) onMap(pixel geom.Vec) geom.Vec {
	return g.view.Camera.OnMap(pixel.Scale(1 / g.canvas.Scale))
}
