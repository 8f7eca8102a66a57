package ui

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
)

// In points.
const (
	gaugeHeight = 27
	gaugeGap    = 16
)

// A gauge is the scale of a variable's bar.
type gauge struct {
	low, high  float64
	thresholds []float64 // that rules compare it with
	flag       bool      // it is only ever 0 or 1
}

// gaugeOf spans a variable's range. An end that is open goes as far as the figures
// that the rules name.
func gaugeOf(table *fsm.Table, v fsm.Var) gauge {
	var g gauge
	its := func(a fsm.Amount) bool { return a.Var == v.Name }
	figures, counts := []float64{v.Start}, false
	for i := range table.Rules {
		rule := &table.Rules[i]
		counts = counts || slices.ContainsFunc(rule.Add, its) || slices.ContainsFunc(rule.Rate, its)
		for _, set := range rule.Set {
			if its(set) {
				figures = append(figures, set.Value)
			}
		}
		for _, term := range rule.Terms {
			if term.Sense == v.Name && !slices.Contains(g.thresholds, term.Figure) {
				g.thresholds = append(g.thresholds, term.Figure)
			}
		}
	}
	figures = append(figures, g.thresholds...)
	g.low, g.high = min(slices.Min(figures), 0), max(slices.Max(figures), 0)
	if v.Min > -fsm.MaxValue {
		g.low = v.Min
	}
	if v.Max < fsm.MaxValue {
		g.high = v.Max
	}
	g.flag = !counts && g.low == 0 && g.high == 1 && !slices.ContainsFunc(figures, func(f float64) bool { return f != 0 && f != 1 })
	return g
}

func (g gauge) share(value float64) float64 {
	if g.high <= g.low {
		return 0
	}
	return (value - g.low) / (g.high - g.low)
}

// words rounds toward 0, so that a bar never claims a threshold that it has not reached.
func (g gauge) words(value float64) string {
	const wide, slack = 20, 1e-6 // a range that needs no decimals; less than a variable can change by
	steps := 10.0
	if g.high-g.low >= wide {
		steps = 1
	} else if g.high-g.low <= 1 {
		steps = 100
	}
	figure := fsm.Figure(math.Trunc(value*steps+math.Copysign(slack/2, value)) / steps)
	switch {
	case g.flag && value == 0:
		return "no"
	case g.flag:
		return "yes"
	case g.high <= 0 || value > g.high:
		return figure
	}
	return figure + " of " + fsm.Figure(g.high)
}

// gaugeColumns puts the bars side by side if all their words fit.
func (u *UI) gaugeColumns(table *fsm.Table, width float64) int {
	tooWide := func(v fsm.Var) bool {
		g := gaugeOf(table, v)
		return u.c.Width(v.Name, plain)+u.c.Width(g.words(g.high), small)+12 > (width-gaugeGap)/2
	}
	if len(table.Vars) < 2 || slices.ContainsFunc(table.Vars, tooWide) {
		return 1
	}
	return 2
}

// VariablesHeight returns the height that DrawVariables takes at a width.
func (u *UI) VariablesHeight(table *fsm.Table, width float64) float64 {
	columns := u.gaugeColumns(table, width)
	return float64((len(table.Vars)+columns-1)/columns) * gaugeHeight
}

// DrawVariables draws a mind's variables as bars, from the top of an area. A mark
// on a bar is a figure that a rule compares it with.
func (u *UI) DrawVariables(area paint.Rect, table *fsm.Table, mind *fsm.Mind) {
	columns := u.gaugeColumns(table, area.W)
	width := (area.W+gaugeGap)/float64(columns) - gaugeGap
	for i, v := range table.Vars {
		cell := paint.Rect{X: area.X + float64(i%columns)*(width+gaugeGap), Y: area.Y + float64(i/columns)*gaugeHeight, W: width, H: gaugeHeight}
		g, value := gaugeOf(table, v), mind.Var(i)
		row := cell.Top(15)
		u.textFromRight(&row, g.words(value), small, 4)
		u.c.Text(v.Name, row, paint.Left, plain)
		bar := cell.Top(9)
		u.meter(bar, g.share(value), render.VariableColor(i))
		for _, threshold := range g.thresholds {
			share := g.share(threshold)
			if share > 0 && share <= 1 && !g.flag {
				at := bar.Inset(1, 0).At(share, 0.5)
				u.c.Line(at.Sub(geom.V(0, 3.5)), at.Add(geom.V(0, 3.5)), 1.6, paint.Ink)
			}
		}
	}
}
