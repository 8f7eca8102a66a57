package rewire

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// A permit is what the level lets the player do to one rule.
type permit struct {
	move  bool             // one of its arrows to another state
	swaps []world.Rewiring // of its condition
}

func (p permit) any() bool { return p.move || p.swaps != nil }

// permitsOf returns a permit for each rule of a mind. It does not list the moves, since a
// large brain has a hundred thousand.
func permitsOf(w *world.World, who world.Actor) []permit {
	table, _ := w.Mind(who)
	wiring := world.WiringOf(w.Level, who)
	permits := make([]permit, len(table.Rules))
	for i, rule := range table.Rules {
		enough := min(len(rule.Targets)+1, len(table.States)) // to include a state that it does not lead to yet
		for _, state := range table.States[:enough] {
			move := world.Rewiring{Who: who, Rule: rule.Label, To: state.Name}
			if !rule.IsReaction() {
				move.Head = table.NameOf(rule.Targets[0].State)
			}
			_, err := move.Permit(table, wiring)
			permits[i].move = permits[i].move || err == nil
		}
		for _, offer := range wiring.Offers {
			swap, err := world.Rewiring{Who: who, Rule: rule.Label, When: offer}.Permit(table, wiring)
			if err == nil {
				permits[i].swaps = append(permits[i].swaps, swap)
			}
		}
	}
	return permits
}

func (v *visit) isLoose(rule *fsm.Transition) bool { return v.permits[rule.Index].any() }

func (v *visit) isSwappable(rule *fsm.Transition) bool {
	return v.plain.Picks() > 0 && v.permits[rule.Index].swaps != nil
}

// offers returns the other conditions that the selected wire may be given.
func (v *visit) offers() []world.Rewiring {
	if v.wire.Rule == nil || !v.isSwappable(v.wire.Rule) {
		return nil
	}
	return v.permits[v.wire.Rule.Index].swaps
}
