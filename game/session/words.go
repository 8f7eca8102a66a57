package session

import (
	"strconv"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Name returns what the owner of a mind is called at the start of a sentence.
func Name(w *world.World, who world.Actor) string {
	if who == world.TheLevel {
		return "The level"
	}
	return w.Name(who)
}

// RuleName names a rule by its id, or else by the number that the screen gives it.
func RuleName(rule *fsm.Transition) string { return world.RuleName(rule, strconv.Itoa(rule.Order)) }

// LastTransition returns the last decision that changed a state, or nil.
func LastTransition(decisions []replay.Entry) *replay.Entry {
	for i := len(decisions) - 1; i >= 0; i-- {
		if decisions[i].Moves() {
			return &decisions[i]
		}
	}
	return nil
}

// Loss says that the run is lost and, if the level's brain has ended it, why.
func (s *Session) Loss() (title, reason string) {
	w := s.World()
	if w.Player.Hearts <= 0 || w.Cast.Script.Machine == nil {
		return "They got you", ""
	}
	state := w.State(world.TheLevel)
	movedOn := w.Script.Age < w.Tick-w.Ended
	if movedOn {
		last := LastTransition(replay.UpTo(s.Run.Journal(world.TheLevel), w.Ended))
		if last != nil {
			state = last.After
		}
	}
	return "You lost", state.Goal
}
