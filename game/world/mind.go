package world

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
)

// Mind returns the machine and the mind of a soldier or of the level.
func (w *World) Mind(who Actor) (*fsm.Table, *fsm.Mind) {
	if who == TheLevel {
		return w.Cast.Script.Machine.Table, &w.Script
	}
	g := w.Squad.Guard(int(who))
	return g.Brain().Table, &g.Mind
}

// State returns the state of a soldier or of the level, and nil for one who is
// dead or not there.
func (w *World) State(who Actor) *fsm.State {
	absent := who == ThePlayer || who == TheLevel && w.Cast.Script.Machine == nil || int(who) >= w.Squad.Len()
	if absent || who >= 0 && w.Squad.Guard(int(who)).Dead {
		return nil
	}
	table, mind := w.Mind(who)
	return &table.States[mind.State]
}

// Explain returns a verdict on each rule that leaves the state of a soldier or
// of the level, as the next Step will reach it.
func (w *World) Explain(who Actor) []fsm.Verdict {
	if who == TheLevel {
		return w.Cast.Script.Machine.Explain(w, &w.Script, w.Squad.Dice())
	}
	return w.Squad.Explain(int(who), w.target(), w.noises...)
}

// Ask answers any terms about a soldier or the level, as the next Step would. In a
// large level one call with many terms is much quicker than many calls.
func (w *World) Ask(who Actor, terms ...string) (answers []fsm.Answer) {
	if who != TheLevel {
		return w.Squad.Ask(int(who), []guard.Target{w.target()}, w.noises, terms...)
	}
	for _, term := range terms {
		answers = append(answers, w.Cast.Script.Machine.Ask(w, &w.Script, term))
	}
	return answers
}
