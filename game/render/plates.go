package render

import (
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

const (
	plateHeight = 0.13 // tiles
	sinkTicks   = 8
)

// drawPlates comes before the cones, so that no plate hides one.
func (v *View) drawPlates() { v.eachOpenerSeen(level.Plate, v.drawPlate) }

// drawPlate draws a slab that stands above its frame, and sinks into it under a weight.
func (v *View) drawPlate(i int, o *opener) {
	c, box, down, color := v.canvas, plateBox(o), v.travel(i, sinkTicks), o.color()
	if !isBox(o.Region) {
		v.drawAreaFloor(o.Region, color) // which shows all the ground that presses it
	}
	stone := granite.Mix(color, 0.2).Under(v.lightAt(box.Center(), moonOnGrass))
	c.Glow(box, 0.15, 0.55, color.Glow(0.75*down))
	c.Round(box.Inset(-0.05, -0.05), 0.18, outline)
	c.Shape(box.Inset(0.03, 0.03), 0.12, paint.Outline(0.07), color.Mix(outline, 0.25*(1-down)))
	c.Round(box.Inset(0.12, 0.12), 0.07, stone.Shade(0.35))
	top, face := v.plateTop(i, o), stone.Shade(0.66).Mix(color, 0.7*down)
	c.Round(top, 0.07, face.Shade(1.35))
	c.Round(top.Inset(0.04, 0.04), 0.05, face)
	if min(top.W, top.H) < 1.2 { // the emblem fills it
		return
	}
	groove := top.Inset(0.2, 0.2)
	c.Shape(groove, 0.08, paint.Outline(0.045), face.Shade(0.65))
	for corner := range 4 {
		stud := groove.At(float64(corner%2), float64(corner/2))
		c.Disc(stud, 0.095, outline)
		c.Disc(stud, 0.065, color)
	}
}

func (v *View) drawPlateEmblems(i int, o *opener) {
	top := v.plateTop(i, o)
	v.drawEmblems(o, top.Center(), min(0.42, 0.37*min(top.W, top.H)), v.switches.on.Has(i))
}

func (v *View) plateTop(i int, o *opener) paint.Rect {
	return plateBox(o).Inset(0.12, 0.12).Shift(0, -plateHeight*(1-v.travel(i, sinkTicks)))
}

// plateBox returns where a plate is drawn. One of another shape gets a square in its middle.
func plateBox(o *opener) paint.Rect {
	box := bounds(o.Region)
	if isBox(o.Region) {
		return box
	}
	side := max(1, min(box.W, box.H)/2)
	return paint.Around(box.Center(), side, side)
}

// isBox reports whether a region fills its bounds. A point does, since it counts as a tile.
func isBox(r level.Region) bool {
	for _, p := range r.Points {
		if p.X != r.Min.X && p.X != r.Max.X || p.Y != r.Min.Y && p.Y != r.Max.Y {
			return false
		}
	}
	return len(r.Points) == 1 || len(r.Points) == 4
}
