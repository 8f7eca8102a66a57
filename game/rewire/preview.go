package rewire

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/world"
)

const (
	previewSpeed = 3  // ticks in a frame
	restFrames   = 50 // at the end of the loop
	fadeFrames   = 12 // at its start

	// workPerFrame is how many ticks of one soldier a forecast may take in a frame.
	workPerFrame = 700
)

var previewColor = paint.Hex(0x7fd4ff)

// A preview plays a forecast on a map of its own, again and again.
type preview struct {
	*forecast

	view    render.View
	world   world.World
	echoes  session.RepeatFilter
	playing supposition // it does not wait for the forecast to be done
	played  int32       // ticks
	resting int         // frames
	marks   render.Forecast
	words   string // what comes of the change
}

func (g *preview) show(f *forecast) {
	g.forecast, g.marks, g.words = f, render.Forecast{}, "Looking ahead…"
	g.restart()
}

func (g *preview) restart() {
	g.playing, g.played, g.resting = hides, 0, 0
	if g.done() {
		g.playing = g.supposed
	}
	g.playing.begin(&g.world, g.made, g.who)
	g.view.Show(&g.world)
}

// advance lets a frame's time pass.
func (g *preview) advance() {
	const overhead = 2 // the cost of the rest of a tick, in soldiers
	ticks := max(workPerFrame/(2*(g.world.Squad.Len()+overhead)), 1)
	g.view.Camera.Glide()
	if !g.done() {
		g.work(ticks)
	}
	switch {
	case g.played < forecastTicks:
		g.play(min(ticks, previewSpeed))
	case g.resting < restFrames:
		g.resting++
	default:
		g.restart()
	}
}

func (g *preview) work(ticks int) {
	for ; ticks > 0 && !g.done(); ticks-- {
		g.step()
	}
	if g.done() {
		g.marks.Changed, g.marks.Unchanged = g.tracks()
	}
	if g.done() && g.plain != g.made {
		g.words = g.verdict()
	}
	if g.done() && g.playing != g.supposed {
		g.restart()
	}
}

func (g *preview) play(ticks int) {
	for ; ticks > 0 && g.played < forecastTicks; ticks-- {
		events := g.world.Step(g.playing.input(g.played))
		g.view.Note(g.echoes.Without(&g.world, events))
		g.played++
	}
}

func (g *preview) draw(c *paint.Canvas, area paint.Rect, drawMap func(*render.View, render.Marks)) {
	const leastTile = 13 // points. Smaller people cannot be followed
	followed, inspected := g.world.Player.Pos, world.ThePlayer
	if g.who != world.TheLevel {
		followed, inspected = g.world.Squad.Guard(int(g.who)).Pos, g.who
	}
	caption := area.Top(26)
	g.view.Camera.LeastTile = leastTile
	g.view.Camera.Frame(g.world.Level, followed, area, area, c.Scale, false)
	g.marks.Step = int(g.played / trackTicks)
	drawMap(&g.view, render.Marks{Inspected: inspected, Forecast: g.marks, Bare: true})
	c.Flush()
	c.Fill(area, paint.Panel.Fade(0.5*max(1-float64(g.played)/(fadeFrames*previewSpeed), 0)))
	g.drawCaption(c, caption)
	if len(g.marks.Unchanged) > 0 {
		drawLegend(c, area)
	}
}

// drawCaption says what the map shows, over a bar of the time that has passed.
func (g *preview) drawCaption(c *paint.Canvas, r paint.Rect) {
	c.Fill(r, paint.Card)
	bar := r.Bottom(3)
	c.Fill(bar, paint.Rule)
	c.Fill(bar.Left(bar.W*float64(g.played)/forecastTicks), previewColor)
	c.Text(g.title(g.playing), r.Inset(6, 0), paint.Center, paint.Style{Size: 12.5, Bold: true, Color: previewColor})
}

func drawLegend(c *paint.Canvas, area paint.Rect) {
	const words, sample = "without the change", 22
	row := area.Inset(6, 6)
	row = row.Bottom(20)
	row = row.Left(c.Width(words, widget.Small) + sample + 24)
	c.Round(row, 10, paint.Panel.Fade(0.85))
	row = row.Inset(8, 0)
	line := row.Left(sample)
	c.Dashes([]geom.Vec{line.At(0, 0.5), line.At(1, 0.5)}, 1.6, 4, paint.Ink.Fade(0.7))
	c.Text(words, row, paint.Right, widget.Small)
}
