package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// LegendRow is the height of a line of the legend.
const LegendRow = 21

// DrawLegend explains the signs that the picture uses, as many as fit in an area.
func (v *View) DrawLegend(area paint.Rect) {
	if v.Table == nil {
		return
	}
	c := v.canvas
	explain := func(used bool, words string, sign func(paint.Rect)) {
		if used && area.H >= LegendRow {
			row := area.Top(LegendRow)
			sign(paint.Around(row.Left(26).Center(), 24, 15))
			c.Text(words, row.Inset(4, 0).Shift(4, 0), paint.Left, paint.Style{Size: 12, Color: paint.Muted})
		}
	}
	label := func(text string, radius float64, fill paint.Color) func(paint.Rect) {
		return func(r paint.Rect) {
			c.Outlined(r, radius, fill, 1, lineColor)
			c.TextAt(text, r.Center(), paint.Style{Size: 10.5, Bold: true, Color: paint.Muted})
		}
	}
	anyRule := func(test func(fsm.Transition) bool) bool { return slices.ContainsFunc(v.Table.Rules, test) }

	explain(true, "the order in which rules are tried", label("1", 4, paint.Card))
	explain(true, "he starts here", func(r paint.Rect) {
		c.Disc(r.At(0.15, 0.5), 3.5, paint.Muted)
		c.Line(r.At(0.15, 0.5), r.At(0.7, 0.5), 1.5, paint.Muted)
		c.Pointer(r.At(1, 0.5), geom.V(1, 0), 8, paint.Muted)
	})
	explain(anyRule(func(r fsm.Transition) bool { return r.IsReaction() }), "a reaction: he stays in his state", label("2", 8, paint.Card))
	explain(anyRule(func(r fsm.Transition) bool { return len(r.Targets) > 1 }), "dice choose the way", func(r paint.Rect) {
		drawDie(c, paint.Around(r.Center(), 16, 16), dieColor)
	})
	explain(anyRule(func(r fsm.Transition) bool { return r.After.Max > 0 || r.For > 0 }), "a label fills as its time passes", label("", 4, paint.Good.Fade(0.3)))
	explain(anyRule(func(r fsm.Transition) bool { return r.Effects() != nil }), "what the rule also does", label("/", 4, paint.Card))
	explain(slices.ContainsFunc(v.layout.Arrows, func(a diagram.Arrow) bool { return a.Inactive }), "dim: never happens in this mode", func(r paint.Rect) {
		c.Line(r.At(0, 0.5), r.At(0.7, 0.5), 1.6, usual.ink(true))
		c.Pointer(r.At(1, 0.5), geom.V(1, 0), 8, usual.ink(true))
	})
}
