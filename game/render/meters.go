package render

import (
	"slices"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
)

var variableColors = []paint.Color{paint.Gold, paint.Hex(0x6fc3ff), paint.Hex(0xff9ec4), paint.Hex(0x9be37a)}

// VariableColor returns the colour of a brain's variable, on the map and in the panels.
func VariableColor(index int) paint.Color { return variableColors[index%len(variableColors)] }

// A meter's size, in points.
const (
	meterWidth  = 44
	meterHeight = 8
)

// metersOf returns the variables to show over a soldier: none while all are where they began.
func (v *View) metersOf(g guard.Guard) []int {
	table := g.Brain().Table
	meters := v.brains.meters[table]
	if slices.ContainsFunc(meters, func(i int) bool { return g.Mind.Var(i) != table.Vars[i].Start }) {
		return meters
	}
	return nil
}

func (v *View) drawMeters(g guard.Guard, area paint.Rect) {
	for _, i := range v.metersOf(g) {
		variable := g.Brain().Vars[i]
		share := (g.Mind.Var(i) - variable.Min) / (variable.Max - variable.Min)
		bar := paint.Around(area.Top(meterHeight).Center(), meterWidth, meterHeight)
		v.canvas.Round(bar, meterHeight, outline)
		bar = bar.Inset(1.5, 1.5)
		v.canvas.Round(bar, meterHeight, paint.Rule.Shade(1.4))
		v.canvas.Round(bar.Left(bar.W*share), meterHeight, VariableColor(i))
	}
}
