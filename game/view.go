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
	g.scene.Session, g.scene.Toolbar = g.session, g.toolbar()
	g.layout = g.ui.Lay(g.layout.Window, g.scene)
	marks := render.Marks{Inspected: world.ThePlayer, Futures: g.session.Futures, Draft: g.sandbox.route, Bare: g.scene.Title, Rewinding: g.session.Rewinding}
	marks.Aim = g.onMap(g.sandbox.pointer)
	if g.scene.Inspector && !g.scene.Title {
		marks.Inspected = g.session.Inspected
	}
	g.view.Draw(c, g.layout.Map, g.layout.Clear, marks)
	if g.curtain > 0 {
		c.Fill(g.layout.Map, paint.Panel.Fade(float64(g.curtain)/curtainFrames))
	}
	g.scene.Player = g.view.Camera.OnScreen(g.session.World().Player.Pos)
	g.ui.Draw(g.layout, g.scene)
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

// pointAtMap zooms by the wheel, and picks a soldier by a click or a tap.
func (g *Game) pointAtMap(p input.Pointer) {
	if g.sandbox.wheel += ui.Notches(p.Wheel); g.sandbox.wheel*g.sandbox.wheel >= 1 {
		g.view.Camera.Zoom(int(g.sandbox.wheel))
		g.sandbox.wheel = 0
	}
	if who, ok := g.soldierUnder(p); ok {
		g.session.Pick(who)
		g.scene.Inspector = true
	}
}

func (g *Game) soldierUnder(p input.Pointer) (world.Actor, bool) {
	const fingertip = 16 // points
	if !p.Pressed && !p.Other || g.devices.Pad.Steering && g.sandbox.tool == inspect && !g.session.Paused {
		return 0, false
	}
	return g.session.SoldierAt(g.onMap(p.At), max(0.7, fingertip/g.view.Camera.Tile()))
}

// onMap returns the place on the map that shows at a pixel.
func (g *Game) onMap(pixel geom.Vec) geom.Vec {
	return g.view.Camera.OnMap(pixel.Scale(1 / g.canvas.Scale))
}
