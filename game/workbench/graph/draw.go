package graph

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
)

// Backdrop is the colour of the ground.
var Backdrop = paint.Hex(0x0e121c)

var (
	lineColor    = paint.Hex(0x66739c)
	dieColor     = paint.Hex(0xc792ea)
	warningColor = paint.Hex(0xffa94d)
)

// Draw draws the picture, with a mind at work in it.
func (v *View) Draw(live Live) {
	c := v.canvas
	c.Fill(v.camera.area, Backdrop)
	if v.Table == nil {
		return
	}
	now := v.activityOf(live)
	c.Zoomed(v.camera.area, v.camera.onScreen(geom.Vec{}), v.camera.zoom, func() {
		v.drawDots()
		v.drawNodes(now, true)
		c.Flush() // text lies over all the shapes that are drawn with it
		v.drawTrace()
		v.drawArrows(now)
		v.drawNodes(now, false)
		v.drawLabels(now)
		c.Flush()
		v.drawProblems()
		if v.Wiring != nil {
			v.drawWiring(live.Calm)
		} else {
			v.drawGrips()
		}
		if v.drag != nil {
			c.Flush()
			v.drag.draw(v)
		} else if v.asking != nil {
			v.asking.draw(v)
		}
	})
	if v.Locked {
		c.Fill(v.camera.area, Backdrop.Fade(0.68))
	}
	c.Within(v.camera.area, v.drawTip)
}

// drawDots marks the ground, so that it is seen to move.
func (v *View) drawDots() {
	const nearest = 22 // points of the screen
	step, seen := 2.0*gridStep, v.camera.seen()
	for step*v.camera.zoom < nearest {
		step *= 2
	}
	for y := math.Ceil(seen.Y/step) * step; y < seen.Y+seen.H; y += step {
		for x := math.Ceil(seen.X/step) * step; x < seen.X+seen.W; x += step {
			v.canvas.Disc(geom.V(x, y), v.fromScreen(0.9), paint.Rule.Fade(0.75))
		}
	}
}

// fromScreen turns points of the screen into a length in the picture.
func (v *View) fromScreen(points float64) float64 { return points / v.camera.zoom }

// stroke returns the width of a line, which does not vanish when the picture is small.
func (v *View) stroke(width float64) float64 { return max(width, v.fromScreen(0.7*width)) }

// text sets a line of the layout, unless it would be too small to read.
func (v *View) text(t diagram.Text, color paint.Color) {
	const legible = 5 // points of the screen
	if t.Font.Size*v.camera.zoom >= legible {
		v.canvas.TextAt(t.Text, t.Rect.Center(), paint.Style{Size: t.Font.Size, Bold: t.Font.Bold, Color: color})
	}
}

func (v *View) inSight(r diagram.Rect) bool {
	const glow = 24
	return v.camera.seen().Inset(-glow, -glow).Overlaps(paint.Rect(r))
}

func (v *View) color(state fsm.StateID) paint.Color {
	return paint.Legible(v.Table.States[state].Color)
}

// drawProblems puts a sign on each state and label that the checker finds fault with.
func (v *View) drawProblems() {
	for _, s := range v.stops {
		faults := v.problemsOf(s.subject)
		if len(faults) > 0 {
			at := s.rect.At(1, 0).Add(geom.V(3, -3))
			v.canvas.Disc(at, v.stroke(9), Backdrop)
			v.canvas.Disc(at, v.stroke(7.5), ProblemColor(faults))
			v.canvas.TextAt("!", at, paint.Style{Size: v.stroke(12), Bold: true, Color: Backdrop})
		}
	}
}

// problemsOf returns those of a subject and, for a folded box, those of all that it hides.
func (p *picture) problemsOf(s brain.Subject) problem.List {
	if s.Kind != brain.StateSubject || p.nodes[s.Index] == nil || !p.nodes[s.Index].Folded || len(p.problems) == 0 {
		return p.problems[s]
	}
	var all problem.List
	inside := func(state fsm.StateID) bool { return p.Table.Contains(fsm.StateID(s.Index), state) }
	for i := range p.Table.States {
		if inside(fsm.StateID(i)) {
			all = append(all, p.problems[stateSubject(fsm.StateID(i))]...)
		}
	}
	for i := range p.Table.Rules {
		if rule := &p.Table.Rules[i]; slices.ContainsFunc(rule.Sources, inside) {
			all = append(all, p.problems[ruleSubject(rule)]...)
		}
	}
	return all
}

// ProblemColor returns the colour of the worst of some problems.
func ProblemColor(problems problem.List) paint.Color {
	if slices.ContainsFunc(problems, func(p problem.Problem) bool { return p.Severity == problem.Error }) {
		return paint.Heart
	}
	return warningColor
}
