package render

import (
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
)

// Forecast is the ways that some soldiers would go after a change, and without it.
type Forecast struct {
	Changed, Unchanged []replay.Track
	Step               int // of the tracks: the one that the world has reached
}

func (v *View) drawForecast(f Forecast) {
	c := v.canvas
	for _, track := range f.Unchanged {
		v.points = v.points[:0]
		for _, step := range track.Steps {
			v.points = append(v.points, step.Pos)
		}
		c.Dashes(v.points, v.inTiles(1.6), v.inTiles(4), paint.Ink.Fade(0.5))
		c.Ring(v.points[min(f.Step, len(v.points)-1)], 0.36, v.inTiles(1.6), paint.Ink.Fade(0.6))
	}
	for _, track := range f.Changed {
		states, steps := v.world.Squad.Guard(track.Soldier).Brain().States, track.Steps
		for i := 1; i < len(steps); i++ {
			c.Line(steps[i-1].Pos, steps[i].Pos, v.inTiles(6.5), outline)
		}
		for i := 1; i < len(steps); i++ {
			c.Line(steps[i-1].Pos, steps[i].Pos, v.inTiles(3.5), paint.Legible(states[steps[i].State].Color))
		}
		end := steps[len(steps)-1]
		c.Disc(end.Pos, v.inTiles(7), outline)
		c.Disc(end.Pos, v.inTiles(5), paint.Legible(states[end.State].Color))
	}
}

// drawHidingPlace marks where the player is, in a world in which nobody can sense him.
func (v *View) drawHidingPlace() {
	v.points = paint.Arc(v.points[:0], v.world.Player.Pos, 0.36, 0, 360)
	v.canvas.Disc(v.world.Player.Pos, 0.36, scarfColor.Fade(0.3))
	v.canvas.Dashes(v.points, v.inTiles(1.8), 0.12, scarfColor)
}
