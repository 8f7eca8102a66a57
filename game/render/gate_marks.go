package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

// wireSpeed is how fast light spreads along a wire from its switch, in tiles a tick.
const wireSpeed = 1.2

func (v *View) drawWires() {
	for _, gate := range v.brains.locks.gates {
		for _, w := range gate.wires {
			// Wires that must share a tile lie side by side in it.
			aside := 0.17 * float64((w.opener+w.look+1)%3-1)
			v.drawWire(w, gate.color, geom.V(aside, aside))
		}
	}
}

// drawWire draws a dull cable with studs, or a bright one along which beads run to the gate.
// Where it passes under a wall or water, only its studs show.
func (v *View) drawWire(w wire, color paint.Color, aside geom.Vec) {
	c, seen, ground := v.canvas, v.Camera.seen().Inset(-1, -1), v.world.Level.Ground
	width, litTo := max(0.075, v.inTiles(2)), 0.0
	if v.switches.on.Has(w.opener) {
		litTo = wireSpeed * v.sinceTurned(w.opener)
	}
	var under paint.Rect // the plate that it comes out from
	if o := &v.brains.locks.openers[w.opener]; o.Kind == level.Plate {
		under = plateBox(o)
	}
	eachPiece := func(draw func(from, to geom.Vec, lit, buried bool)) {
		for i := 1; i < len(w.cells); i++ {
			from, to := w.cells[i-1].Center().Add(aside), w.cells[i].Center().Add(aside)
			if seen.Contains(from) {
				half, lit := from.Lerp(to, 0.5), float64(i) <= litTo
				if !under.Contains(from) {
					draw(from, half, lit, !ground.Walkable(w.cells[i-1]))
				}
				if !under.Contains(to) && i < len(w.cells)-1 { // it ends at the gate's edge
					draw(half, to, lit, !ground.Walkable(w.cells[i]))
				}
			}
		}
	}
	eachPiece(func(from, to geom.Vec, _, buried bool) {
		if !buried {
			c.Line(from, to, width+0.07, outline)
		}
	})
	_, bead := math.Modf(v.sway()/12 + 0.5)
	eachPiece(func(from, to geom.Vec, lit, buried bool) {
		core, stud, at := color.Mix(outline, 0.5), color.Mix(outline, 0.15), 0.5
		if lit {
			core, stud, at = color, color.Mix(paint.White, 0.75), bead
			c.Haze(from.Lerp(to, 0.5), 0.55, color.Glow(0.22))
		}
		if buried {
			c.Disc(from.Lerp(to, at), width+0.02, outline)
		} else {
			c.Line(from, to, width, core)
		}
		c.Disc(from.Lerp(to, at), width*0.75, stud)
	})
}

// drawLocks hangs on each gate its emblem, and a pip for each thing that opens it.
func (v *View) drawLocks() {
	for i := range v.brains.locks.gates {
		gate := &v.brains.locks.gates[i]
		for _, d := range gate.doors {
			v.drawDoorFrame(d, gate.color)
			if v.Camera.seen().Inset(-2, -2).Contains(d.middle) {
				v.drawLock(gate, d.middle)
			}
		}
	}
}

// drawDoorFrame puts a post in the gate's colour wherever it meets a wall.
func (v *View) drawDoorFrame(d door, color paint.Color) {
	c, seen := v.canvas, v.Camera.seen()
	for _, cell := range d.cells {
		for way := 0; way < len(fourWays) && seen.Contains(cell.Center()); way++ {
			if next := beside(cell, way); v.world.Level.Ground.At(next) == nav.Wall {
				at, out := cell.Center().Lerp(next.Center(), 0.5), next.Center().Sub(cell.Center())
				c.Box(at, out, 0.26, 1.08, 0.1, paint.Filled, outline)
				c.Box(at, out, 0.18, 1, 0.06, paint.Filled, color)
			}
		}
	}
}

// drawLock draws an open gate's emblem faintly on the floor, so that the way looks free.
func (v *View) drawLock(gate *lock, at geom.Vec) {
	c, shut := v.canvas, v.shutShare(gate.gate)
	if shut < 1 {
		c.Haze(at, 1.1, gate.color.Glow(0.3))
		gate.shape(c, at, 0.5, gate.color.Mix(outline, 0.3))
	}
	if shut < 0.05 {
		return
	}
	size := shut * max(1, v.inTiles(24))
	onlyALeverOrPlate := len(gate.openers) == 1 && v.brains.locks.openers[gate.openers[0]].Kind != level.Key
	if onlyALeverOrPlate {
		gate.drawBadge(c, at, 0.4*size, false)
		return
	}
	gate.drawBadge(c, at.Add(north.Scale(0.24*size)), 0.38*size, false)
	v.drawPips(gate, at.Sub(north.Scale(0.36*size)), size)
}

// drawPips draws rows of lamps, which are full for the switches that are on. A key's is a keyhole.
func (v *View) drawPips(gate *lock, at geom.Vec, size float64) {
	const toRow = 6
	c, step, count := v.canvas, 0.38*size, len(gate.openers)
	columns, rows := float64(min(count, toRow)), float64((count+toRow-1)/toRow)
	panel := paint.Rect{X: at.X - step*columns/2, Y: at.Y - step/2, W: step * columns, H: step * rows}
	c.Round(panel.Inset(-0.07, -0.07), step/2, outline)
	for n, i := range gate.openers {
		pip, on := panel.At((float64(n%toRow)+0.5)/columns, (float64(n/toRow)+0.5)/rows), v.switches.on.Has(i)
		switch {
		case on:
			c.Disc(pip, step*0.4, gate.color)
			c.Disc(pip, step*0.24, paint.White)
		case v.brains.locks.openers[i].Kind == level.Key:
			c.Round(paint.Around(pip, step*1.02, step*1.3), step*0.3, gate.color)
			drawKeyhole(c, pip, step, outline)
		default:
			c.Ring(pip, step*0.33, step*0.14, gate.color.Mix(outline, 0.2))
		}
	}
}
