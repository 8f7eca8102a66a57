package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
)

// Emphasis is how much a rule stands out. Those with more are drawn over the rest.
type emphasis uint8

const (
	aside   emphasis = iota // another state's arrows are lit
	riveted                 // the player cannot rewire it
	usual
	lit // it is under the pointer, or touches the selected state
	chosen
)

func (v *View) emphasisOf(rule *fsm.Transition) emphasis {
	state := v.selectedState()
	touches := func(end fsm.StateID) bool { return end != fsm.Previous && v.Table.Contains(state, end) }
	switch {
	case v.Wiring != nil:
		return v.wiredEmphasis(rule)
	case ruleSubject(rule) == v.Selected:
		return chosen
	case ruleSubject(rule) == v.hover.subject:
		return lit
	case state == ground:
		return usual
	case slices.ContainsFunc(rule.Sources, touches), slices.Contains(rule.From, state),
		slices.ContainsFunc(rule.Targets, func(t fsm.Target) bool { return touches(t.State) }):
		return lit
	}
	return aside
}

// ink returns the colour of a rule's lines. It is opaque, since they overlap.
func (e emphasis) ink(inactive bool) paint.Color {
	color := [...]paint.Color{aside: Backdrop.Mix(lineColor, 0.45), riveted: rivetedColor, usual: lineColor, lit: lineColor.Mix(paint.Ink, 0.7), chosen: paint.Gold}[e]
	if inactive {
		return Backdrop.Mix(color, dimmed+0.1)
	}
	return color
}

func (v *View) drawArrows(now activity) {
	for _, start := range v.layout.Starts {
		color := paint.Muted
		if start.Machine {
			color = paint.Ink
		}
		v.drawLine(start.Line, 1.5, color)
		v.canvas.Disc(start.Points[0], 4, color)
	}
	var layers [chosen + 1][]*diagram.Arrow
	for i := range v.layout.Arrows {
		a := &v.layout.Arrows[i]
		e := v.emphasisOf(a.Rule)
		layers[e] = append(layers[e], a)
	}
	for e, arrows := range layers {
		width := [...]float64{aside: 1.3, riveted: 1.4, usual: 1.6, lit: 2, chosen: 2.4}[e]
		for _, inactive := range []bool{true, false} {
			for _, a := range arrows {
				if a.Inactive == inactive {
					v.drawLine(a.Line, width, emphasis(e).ink(inactive))
				}
			}
		}
	}
	for i := range v.layout.Arrows {
		v.drawFlash(&v.layout.Arrows[i], now)
	}
}

func (v *View) drawLine(line diagram.Line, width float64, color paint.Color) {
	v.canvas.Path(line.Shaft(), v.stroke(width), color)
	v.canvas.Triangle(line.Tip[1], line.Tip[2], line.Tip[0], color)
}

// drawFlash lights an arrow that he has just taken, and runs a spark along it.
func (v *View) drawFlash(a *diagram.Arrow, now activity) {
	fired := now.rules[a.Rule.Index]
	if fired.flash == 0 || !v.Table.Contains(a.From, fired.from) || a.To != fsm.Previous && !v.Table.Contains(a.To, fired.to) {
		return
	}
	color := v.color(fired.to).Mix(paint.White, 0.5*fired.flash)
	v.canvas.Path(a.Shaft(), v.stroke(9), color.Glow(0.2*fired.flash))
	v.drawLine(a.Line, 1.6+1.8*fired.flash, v.emphasisOf(a.Rule).ink(false).Mix(color, min(2*fired.flash, 1)))
	const sparkShare = 0.35 // of the flash's time
	travelled := (1 - fired.flash) / sparkShare
	if travelled < 1 && !now.calm {
		at := atShare(a.Points, travelled)
		v.canvas.Haze(at, v.stroke(20), color.Glow(0.9))
		v.canvas.Disc(at, v.stroke(4), paint.White)
	}
}
