package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Beliefs overlap, and more than this many show nothing.
const mostBeliefs = 3

// drawThoughts shows what is in the soldiers' heads, and the interface's marks.
func (v *View) drawThoughts(marks Marks) {
	c, beliefs := v.canvas, 0
	v.eachLiving(func(g guard.Guard) {
		inspected := world.Actor(g.Index) == marks.Inspected
		if g.Belief() != nil && (inspected || beliefs < mostBeliefs) {
			v.drawBelief(g)
			beliefs++
		}
		if v.marksSpot(g, marks) {
			v.points = paint.Arc(v.points[:0], g.Spot(), 0.32, 0, 360)
			c.Dashes(v.points, v.inTiles(1.8), 0.1, paint.Ink.Fade(0.85))
		}
		if !inspected {
			return
		}
		c.Ring(g.Pos, 0.68, v.inTiles(1.8), paint.Ink)
		v.points = g.AppendPath(append(v.points[:0], g.Pos))
		if len(v.points) > 1 && g.Gait != guard.Still {
			c.Path(v.points, v.inTiles(2.2), stateColor(g).Fade(0.8))
			c.Disc(v.points[len(v.points)-1], 0.1, stateColor(g))
		}
	})
	v.drawForecast(marks.Forecast)
	if marks.Futures != nil {
		v.drawFutures(marks.Futures)
	}
	n := len(marks.Draft)
	if n > 0 {
		aim := nav.CellAt(marks.Aim).Center()
		c.Dashes([]geom.Vec{marks.Draft[n-1], aim, marks.Draft[0]}, v.inTiles(1.5), 0.15, paint.Gold.Fade(0.45))
		c.Ring(aim, 0.24, v.inTiles(1.5), paint.Gold)
	}
	c.Dashes(marks.Draft, v.inTiles(2), 0.15, paint.Gold)
	for _, p := range marks.Draft {
		c.Disc(p, 0.16, paint.Gold)
	}
}

func (v *View) marksSpot(g guard.Guard, marks Marks) bool {
	return g.Tracking() && v.world.Outcome == world.Playing && (v.crowdOpacity() == 1 || world.Actor(g.Index) == marks.Inspected)
}

// drawBelief sizes each tile against his best guess, so that the few which he
// favours stand out however far the belief has spread.
func (v *View) drawBelief(g guard.Guard) {
	color, best := stateColor(g), 0.0
	for _, weight := range g.Belief().Cells() {
		best = max(best, weight)
	}
	for cell, weight := range g.Belief().Cells() {
		share := weight / best
		size := 0.12 + 0.72*share
		v.canvas.Round(paint.Around(cell.Center(), size, size), 0.14, color.Fade(0.2+0.4*share))
	}
}

func (v *View) drawFutures(f *replay.Futures) {
	for _, track := range f.Tracks {
		share := math.Sqrt(float64(track.Count) / float64(f.Done))
		states := v.world.Squad.Guard(track.Soldier).Brain().States
		color := func(step replay.TrackStep) paint.Color { return paint.Legible(states[step.State].Color) }
		for i := 1; i < len(track.Steps); i++ {
			v.canvas.Line(track.Steps[i-1].Pos, track.Steps[i].Pos, v.inTiles(1.2+3.8*share), color(track.Steps[i]).Mix(night, 0.45*(1-share)))
		}
		end := track.Steps[len(track.Steps)-1]
		v.canvas.Disc(end.Pos, 0.13+0.17*share, outline)
		v.canvas.Disc(end.Pos, 0.09+0.17*share, color(end))
	}
}
