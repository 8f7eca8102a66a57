package rewire

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// table returns the mind's machine without the change that is tried.
func (v *visit) table() *fsm.Table {
	table, _ := v.plain.Mind(v.who)
	return table
}

func (v *visit) trying() bool { return v.change.Rule != "" }

func (v *visit) isRewired(rule *fsm.Transition) bool {
	return slices.ContainsFunc(v.session.World().Rewirings(), func(r world.Rewiring) bool { return r.Who == v.who && r.Rule == rule.Label })
}

// moveTo returns the change that leads the selected wire to a state, or says why there is none.
func (v *visit) moveTo(state fsm.StateID) (world.Rewiring, error) {
	table, rule := v.table(), v.wire.Rule
	change := world.Rewiring{Who: v.who, Rule: rule.Label, To: table.NameOf(state)}
	if !rule.IsReaction() {
		change.Head = table.NameOf(rule.Targets[v.wire.Head].State)
	}
	return change.Permit(table, world.WiringOf(v.plain.Level, v.who))
}

// accepts reports whether the selected wire waits for a state, and may be led to this one.
func (s *Screen) accepts(state fsm.StateID) bool {
	if s.wire.Rule == nil || s.plain.Picks() == 0 || s.trying() && !s.Graph.Busy() {
		return false
	}
	_, err := s.moveTo(state)
	return err == nil
}

// selectWire turns to a wire. A change that was tried on another loose one is dropped.
func (s *Screen) selectWire(wire graph.Wire) {
	loose := s.isLoose(wire.Rule)
	s.remark = ""
	switch {
	case !s.trying() || wire == s.wire:
	case loose:
		s.show(s.plain, world.Rewiring{})
	default:
		s.remark = riveted
		return
	}
	s.wire = wire
	if loose && !wire.Rule.IsReaction() {
		s.Kit.MoveCursor(graphGroup, s.table().NameOf(wire.Rule.Targets[wire.Head].State))
	}
}

func (s *Screen) deselect() {
	s.remark = ""
	if !s.trying() {
		s.wire = graph.Wire{}
	}
}

// leadTo tries the selected wire with its head on a state.
func (s *Screen) leadTo(state fsm.StateID) {
	rule := s.wire.Rule
	if rule == nil || !s.isLoose(rule) || rule.IsReaction() {
		s.remark = "First choose an arrow with a gold knob."
		return
	}
	change, err := s.moveTo(state)
	if err == nil {
		s.try(change)
		return
	}
	if s.trying() && rule.Targets[s.wire.Head].State == state {
		s.show(s.plain, world.Rewiring{})
	}
	s.remark = "It leads to " + s.table().NameOf(state) + " already. Choose another state."
}

// try makes a change in a copy of the world, in the place of the one that was tried before.
func (s *Screen) try(change world.Rewiring) {
	if s.plain.Picks() == 0 {
		s.remark = session.NoPickLeft
		return
	}
	made := new(world.World)
	made.CopyFrom(s.plain)
	if err := made.Rewire(change); err != nil {
		s.remark = session.Capital(err.Error()) + "."
		return
	}
	s.show(made, change)
	s.taught = true
	s.Kit.MoveCursor(panelGroup, commitName)
}

func (s *Screen) show(w *world.World, change world.Rewiring) {
	s.made, s.change, s.remark = w, change, ""
	table, _ := w.Mind(s.who)
	switch to, _ := table.Lookup(change.To); {
	case change.To != "":
		s.Graph.TryHead(s.wire, to)
	case change.When != "":
		s.Graph.TryCondition(s.wire, table.Rules[s.wire.Rule.Index].Caption())
	default:
		s.Graph.TryNothing()
	}
	s.preview.show(newForecast(s.plain, w, s.who, change))
}

// back lets go of the selected wire and its change or, if there is none, leaves.
func (s *Screen) back() {
	if s.wire.Rule == nil {
		s.leave()
		return
	}
	if s.trying() {
		s.show(s.plain, world.Rewiring{})
	}
	s.Kit.MoveCursor(graphGroup, wireName(s.who, s.table(), s.wire))
	s.deselect()
}

func (s *Screen) leave() { s.closed = true }

func (s *Screen) commit() {
	if err := s.session.Rewire(s.change); err != nil {
		s.remark = session.Capital(err.Error()) + "."
		return
	}
	s.committed = 1
}
