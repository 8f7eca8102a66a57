package graph

import (
	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
)

func stateSubject(state fsm.StateID) brain.Subject {
	return brain.Subject{Kind: brain.StateSubject, Index: int(state)}
}

func ruleSubject(rule *fsm.Transition) brain.Subject {
	return brain.Subject{Kind: brain.RuleSubject, Index: rule.Index}
}

// stateOf returns the state that a subject is, or ground.
func stateOf(s brain.Subject) fsm.StateID {
	if s.Kind != brain.StateSubject {
		return ground
	}
	return fsm.StateID(s.Index)
}

func (v *View) selectedState() fsm.StateID { return stateOf(v.Selected) }

// Select selects a subject, and brings it into sight.
func (v *View) Select(s brain.Subject) {
	if !v.has(s) {
		s = brain.Subject{}
	}
	v.Selected = s
	if s.Kind == brain.StateSubject {
		v.unfoldTo(fsm.StateID(s.Index))
	}
	if r, ok := v.rectOf(s); ok {
		v.camera.reveal(r)
	}
}

// keepSelection keeps to the same state when others come and go.
func (v *View) keepSelection(old *fsm.Table) {
	if state := v.selectedState(); state != ground && old != nil {
		if same, ok := v.Table.Lookup(old.NameOf(state)); ok {
			v.Selected = stateSubject(same)
		} else if len(old.States) != len(v.Table.States) {
			v.Selected = brain.Subject{}
		}
	}
	if !v.has(v.Selected) {
		v.Selected = brain.Subject{}
	}
}

func (v *View) selectNamed(name string) {
	if state, ok := v.Table.Lookup(name); ok {
		v.Select(stateSubject(state))
	}
}
