package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
)

// addArrow asks for a rule. If it leads to the ground, it leads to a new state there.
func (v *View) addArrow(d *arrowDrag) {
	v.asking = d
	if d.over != ground {
		v.owner.AskForRule(v.Doc, v.name(d.fixed), v.name(d.over), v.newStateOnScreen(d.at))
		return
	}
	v.newState(d.at, func(state fsm.State) {
		doc, err := v.withState(state, ground, d.at)
		if err != nil {
			v.asking = nil
			v.owner.Edit(nil, err)
			return
		}
		v.awaited = state.Name
		v.owner.AskForRule(doc, v.name(d.fixed), state.Name, v.newStateOnScreen(d.at))
	})
}

// moveHead moves the head for all the sources of a rule, since they share it.
func (v *View) moveHead(a *diagram.Arrow, to fsm.StateID) {
	arrow := brain.Arrow{Rule: a.Rule.Index}
	if len(a.Rule.Targets) > 1 {
		arrow.To = v.name(a.To)
	}
	v.owner.Edit(v.Doc.MoveHead(arrow, v.name(to)))
}

// moveTail moves one source of a rule, or all of them if they are drawn as one.
func (v *View) moveTail(a *diagram.Arrow, from fsm.StateID) {
	arrow := brain.Arrow{Rule: a.Rule.Index}
	startsElsewhere := func(b diagram.Arrow) bool { return b.Rule == a.Rule && b.Points[0] != a.Points[0] }
	if slices.ContainsFunc(v.layout.Arrows, startsElsewhere) {
		arrow.From = v.name(a.From)
	}
	rules := len(v.Table.Rules)
	if v.owner.Edit(v.Doc.MoveTail(arrow, v.name(from))) && len(v.Table.Rules) > rules {
		v.Selected.Index++ // the arrow now has a rule of its own
	}
}
