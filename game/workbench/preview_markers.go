package workbench

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
)

// drawMarkers shows the way to the player and to the watched soldier, if they are off the
// map. The markers keep to the part of it that is open. A ring shows where he is being led.
func (p *preview) drawMarkers(c *paint.Canvas, open paint.Rect) {
	now, camera := p.game.Session().World(), &p.game.View().Camera
	if p.walking {
		c.Within(p.area, func() { c.Ring(camera.OnScreen(p.goal()), 7, 2, paint.Gold) })
	}
	drawMarker(c, camera, p.area, open, now.Player.Pos, "You", paint.Gold)
	if p.bench.who >= 0 && now.State(p.bench.who) != nil {
		drawMarker(c, camera, p.area, open, now.Squad.Guard(int(p.bench.who)).Pos, now.Name(p.bench.who), paint.Ink)
	}
}

func drawMarker(c *paint.Canvas, camera *render.Camera, area, open paint.Rect, place geom.Vec, name string, color paint.Color) {
	const edge, arrow, height = 6, 12, 20 // points
	at := camera.OnScreen(place)
	if area.Contains(at) {
		return
	}
	tip := open.Inset(edge, edge).Clamp(at)
	way := at.Sub(tip).Unit()
	c.Pointer(tip.Add(way.Scale(3)), way, arrow+5, paint.Panel)
	c.Pointer(tip, way, arrow, color)

	style := paint.Style{Size: 12, Bold: true, Color: paint.Panel}
	width := min(c.Width(name, style)+14, open.W/2)
	middle := open.Inset(edge+arrow+width/2, edge+arrow+height/2).Clamp(at)
	pill := paint.Around(middle, width, height)
	c.Round(pill, height/2, color)
	c.Text(name, pill, paint.Center, style)
}
