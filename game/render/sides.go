package render

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// A badge tells a side from the others, by its shape as well as by its colour.
type badge struct {
	color     paint.Color
	axis      geom.Vec
	roundness float64 // 1 for a circle
}

var (
	badges = []badge{
		{paint.Hex(0xff5a4e), east, 1}, {paint.Hex(0x4e8dff), diagonal, 0.25}, {paint.Hex(0xffd24e), east, 0.25},
		{paint.Hex(0x5fe08a), east, 1}, {paint.Hex(0xe08aff), diagonal, 0.25},
	}
	friendsBadge = badge{scarfColor, east, 0.6}
)

// badgeOf returns that of a soldier's side, unless he is plainly one of the player's enemies.
func (v *View) badgeOf(g guard.Guard) (b badge, ok bool) {
	sides := v.world.Squad.Sides()
	if strings.EqualFold(g.Side(), world.PlayersSide) {
		return friendsBadge, true
	}
	return badges[slices.Index(sides, g.Side())%len(badges)], len(sides) > 1
}

func (b badge) draw(c *paint.Canvas, at geom.Vec, size float64, edge paint.Edge, color paint.Color) {
	c.Box(at, b.axis, size, size, b.roundness*size/2, edge, color)
}

// drawSide stands a soldier on the badge of his side.
func (v *View) drawSide(g guard.Guard) {
	const size = 1.15 // tiles
	if b, ok := v.badgeOf(g); ok {
		b.draw(v.canvas, g.Pos, size, paint.Filled, b.color.Mix(outline, 0.45).Fade(0.8))
		b.draw(v.canvas, g.Pos, size, paint.Outline(v.inTiles(2.5)), b.color)
	}
}

// drawFeud gives a soldier who has turned on a comrade a ring of spikes, and a zigzag to that comrade.
func (v *View) drawFeud(g guard.Guard) {
	const spikes, zig = 10, 0.3 // zig is in tiles
	rival, ok := g.Rival()
	if !ok || rival.Side() != g.Side() {
		return
	}
	anger := paint.Hex(0xff8a3d)
	for i := range spikes {
		way := geom.Heading(360*float64(i)/spikes + v.sway())
		v.canvas.Pointer(g.Pos.Add(way.Scale(0.85)), way, 0.28, anger)
	}
	steps, across := int(g.Pos.Dist(rival.Pos)/zig)+1, rival.Pos.Sub(g.Pos).Unit().Right().Scale(0.1)
	v.points = v.points[:0]
	for i := range steps + 1 {
		v.points = append(v.points, g.Pos.Lerp(rival.Pos, float64(i)/float64(steps)).Add(across))
		across = across.Scale(-1)
	}
	v.canvas.Path(v.points, v.inTiles(2), anger.Fade(0.85))
}
