package diagram

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
)

// The colours that do not belong to a state.
const (
	panelColor  = "#121724"
	pillColor   = "#1b2234"
	textColor   = "#e9edf5"
	mutedColor  = "#8d97b0"
	ruleColor   = "#2c3552"
	numberColor = "#ffd166"
)

func (g Graph) color(state fsm.StateID) string {
	c := g.Table.States[state].Color
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// arrowColor is a dim form of the colour of the state that an arrow leads to, which
// tells lines apart where they cross.
func (g Graph) arrowColor(to fsm.StateID) string {
	if to == fsm.Previous {
		return mutedColor
	}
	c := g.Table.States[to].Color
	return fmt.Sprintf("#%02x%02x%02x", c.R/2+40, c.G/2+45, c.B/2+60)
}
