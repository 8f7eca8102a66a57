package rewire

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// table returns the mind's machine without the change that is tried.
func (v *visit) table() *fsm.Table {
	table, _ := v.plain.Mind(v.who)
	return table
}

func (v *visit) trying() bool { return v.change.Rule != "" }

func (v *visit) isLoose(rule *fsm.Transition) bool {
	return slices.ContainsFunc(v.choices, func(c world.Rewiring) bool { return c.Rule == rule.Label })
}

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

// offers returns the other conditions that the selected wire may be given.
func (v *visit) offers() []world.Rewiring {
	return slices.DeleteFunc(slices.Clone(v.choices), func(c world.Rewiring) bool {
		return v.wire.Rule == nil || c.Rule != v.wire.Rule.Label || c.When == "" || v.plain.Picks() == 0
	})
}

// selectWire takes a wire of the graph as it is shown. A change to another stays until a new one is tried.
func (s *Screen) selectWire(shown graph.Wire) {
	rule := &s.table().Rules[shown.Rule.Index]
	s.remark = ""
	if !s.isLoose(rule) && s.trying() {
		s.remark = "That arrow is riveted."
		return
	}
	s.wire = graph.Wire{Rule: rule, Head: shown.Head}
	if s.isLoose(rule) && !rule.IsReaction() {
		s.Kit.MoveCursor(graphGroup, s.table().NameOf(rule.Targets[shown.Head].State))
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
		s.remark = noPicks
		return
	}
	made := new(world.World)
	made.CopyFrom(s.plain)
	if err := made.Rewire(change); err != nil {
		s.remark = capital(err.Error()) + "."
		return
	}
	s.showBrain(s.plain)
	s.Graph.KeepTrace(graph.Wire{})
	if change.To != "" {
		s.Graph.KeepTrace(s.wire)
	}
	s.show(made, change)
	s.taught = true
	s.Kit.MoveCursor(panelGroup, commitName)
}

func (s *Screen) show(w *world.World, change world.Rewiring) {
	s.made, s.change, s.remark = w, change, ""
	if !s.trying() {
		s.Graph.KeepTrace(graph.Wire{})
	}
	s.showBrain(w)
	s.Graph.ShowAll()
	s.ghost.show(newForecast(s.plain, w, s.who))
}

func (s *Screen) showBrain(w *world.World) {
	table, _ := w.Mind(s.who)
	s.Graph.Show(graph.Brain{Table: table, File: w.Brain(s.who)}, w.Mode())
}

// back takes one step back: from a change, from a wire, or from the screen.
func (s *Screen) back() {
	switch {
	case s.trying():
		s.show(s.plain, world.Rewiring{})
		s.selectWire(s.wire)
	case s.wire.Rule != nil:
		s.Kit.MoveCursor(graphGroup, wireName(s.who, s.table(), s.wire))
		s.deselect()
	default:
		s.leave()
	}
}

func (s *Screen) cancel() {
	s.show(s.plain, world.Rewiring{})
	s.back()
}

func (s *Screen) leave() { s.closed = true }

func (s *Screen) commit() {
	if err := s.session.Rewire(s.change); err != nil {
		s.remark = capital(err.Error()) + "."
		return
	}
	i := slices.IndexFunc(s.table().Rules, func(r fsm.Transition) bool { return r.Label == s.change.Rule })
	s.wire, s.sealed = graph.Wire{Rule: &s.table().Rules[i]}, 1
}
