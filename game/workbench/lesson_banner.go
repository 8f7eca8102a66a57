package workbench

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
)

// confettiFrames is how long a win is celebrated.
const confettiFrames = 110

// followWin shows the banner for a win. The next test takes it away, since he then needs the room to work.
func (l *lessonBench) followWin() {
	if l.lesson.Standing() < school.Passed {
		l.won = false
		return
	}
	if l.Graph.Busy() { // the banner would move the graph under his hand
		return
	}
	hasWon := l.lesson.TakeWin()
	if !hasWon {
		return
	}
	l.won, l.frames = true, 0
	l.school.Cheer()
	if !l.Kit.Busy() && !l.text.area.Focused() {
		l.Kit.MoveCursor(bannerGroup, "")
	}
}

// bannerHeight returns the room that the banner or the coach's words need, over a graph.
func (l *lessonBench) bannerHeight(graph paint.Rect) float64 {
	switch {
	case l.won && isNarrow(graph):
		return 66 + l.Kit.RowHeight()
	case l.won:
		return 80
	case l.advice().Move == school.NoMove:
		return 0
	case isNarrow(graph):
		return 66
	}
	return 54
}

func isNarrow(r paint.Rect) bool { return r.W < 640 }

func (l *lessonBench) drawBanner() {
	if l.places.banner.W == 0 {
		return
	}
	c, k := l.canvas, l.Kit
	c.Fill(l.places.banner, graph.Backdrop)
	card := l.places.banner.Inset(10, 0)
	card.Top(8)
	if !l.won {
		l.drawCaption(card)
		return
	}
	standing := max(l.lesson.Standing(), school.Passed) // an edit in this very frame has yet to be tested
	c.Outlined(card, 13, paint.Card.Mix(paint.Good, 0.16), 1.5, paint.Good)
	k.Group(bannerGroup)
	buttons := []widget.Control{l.onward(), widget.Button{Label: "Keep building", Press: func() {
		l.won = false
		k.MoveCursor(graphGroup, "")
	}}}
	card = card.Inset(12, 2)
	if isNarrow(l.places.banner) {
		k.Right(new(card.Bottom(k.RowHeight())), buttons...)
	} else {
		k.Right(&card, buttons...)
	}
	DrawMedal(c, card.Left(48).Center(), 21, standing)
	card = paint.Around(card.Center(), card.W-16, 44)
	title, remark := l.praise(standing)
	c.Text(title, card.Top(26), paint.Left, paint.Style{Size: 20, Bold: true, Color: paint.Ink})
	c.Text(remark, card, paint.Left, widget.Plain)
}

func (l *lessonBench) praise(standing school.Standing) (title, remark string) {
	switch {
	case standing == school.AtPar && len(l.lesson.Problems()) > 0:
		return "Passed at par!", "The checker still finds " + count(len(l.lesson.Problems()), "problem") + "."
	case standing == school.AtPar:
		return "Passed at par!", "Every case passes, and the brain is small."
	case l.lesson.Trial.Par == trial.Size{}:
		return "Passed!", "Every case passes."
	}
	return "Passed!", "For gold, remove " + l.excess() + "."
}

// onward returns the button for what follows a pass.
func (l *lessonBench) onward() widget.Button {
	switch t := l.lesson.Trial; {
	case school.HasNext(t):
		return widget.Button{Label: "Next lesson", Look: widget.Primary, Press: l.school.NextLesson}
	case school.Number(t) > 0:
		return widget.Button{Label: "All lessons", Look: widget.Primary, Press: l.close}
	}
	return widget.Button{Label: "Save to hand in", Look: widget.Primary, Press: l.save}
}

// DrawMedal draws a green tick for a pass, and a gold star for one at par.
func DrawMedal(c *paint.Canvas, at geom.Vec, radius float64, standing school.Standing) {
	if standing == school.Passed {
		c.Disc(at, radius, paint.Good)
		drawTick(c, at, radius/2, paint.Panel)
		return
	}
	const points = 5
	ink := paint.Hex(0x5c3d0c)
	c.Disc(at, radius, paint.Gold)
	c.Ring(at, radius*0.86, radius/14, ink.Mix(paint.Gold, 0.5))
	corner := func(i, reach float64) geom.Vec {
		sin, cos := math.Sincos(2 * math.Pi * i / points)
		return at.Add(geom.V(sin, -cos).Scale(reach * radius))
	}
	c.Disc(at, 0.27*radius, ink)
	for i := range points {
		c.Triangle(corner(float64(i)-1, 0.24), corner(float64(i)+1, 0.24), corner(float64(i), 0.68), ink)
	}
}

func drawTick(c *paint.Canvas, at geom.Vec, size float64, ink paint.Color) {
	foot := at.Add(geom.V(-0.3, 0.7).Scale(size))
	c.Line(at.Add(geom.V(-0.9, 0.1).Scale(size)), foot, size/2.8, ink)
	c.Line(foot, at.Add(geom.V(0.9, -0.7).Scale(size)), size/2.8, ink)
}

func (l *lessonBench) hasConfetti() bool {
	return l.won && l.frames < confettiFrames && !l.school.Calm()
}

func (l *lessonBench) drawConfetti() {
	const pieces, gravity = 90, 0.13 // points a frame, each frame
	if !l.hasConfetti() {
		return
	}
	l.canvas.Flush()
	colors := []paint.Color{paint.Gold, paint.Good, paint.Heart, paint.Ink, render.SignalColor}
	same := rand.New(rand.NewPCG(1, 1)) // so that each piece keeps its way from frame to frame
	age, from := float64(l.frames), cmp.Or(l.places.banner, l.places.window)
	for i := range pieces {
		start, speed := from.At(same.Float64(), 0.5), geom.V(4*same.Float64()-2, -5*same.Float64())
		at := start.Add(speed.Scale(age)).Add(geom.V(0, gravity*age*age/2))
		sin, cos := math.Sincos(age*same.Float64()/3 + float64(i))
		l.canvas.Box(at, geom.V(cos, sin), 9, 5, 1, paint.Filled, colors[i%len(colors)].Fade(min(3-3*age/confettiFrames, 1)))
	}
}
