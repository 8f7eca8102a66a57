package world

import (
	"cmp"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
)

// Recast swaps the brains in a running world. Soldiers and the level keep
// their states where those still exist, and their rewirings where those still fit.
func (w *World) Recast(cast Cast) { w.recast(cast, w.changeAll(cast)) }

func (w *World) recast(cast Cast, changed []changedMind) {
	was := w.Cast.Script.Machine
	cast = cast.Unwired()
	ownRoles := map[Actor]Role{}
	for _, c := range changed {
		if c.who == TheLevel {
			cast.Script = c.script
		} else {
			ownRoles[c.who] = c.role
		}
	}
	w.Squad.Refit(func(g guard.Guard) (*guard.Brain, func(*guard.Body)) {
		role := cmp.Or(ownRoles[Actor(g.Index)], cast.Roles[w.roleIndex(int(g.Index))])
		if int(g.Index) >= len(w.Level.Soldiers) { // he was placed by the player
			return role.Brain, nil
		}
		return role.Brain, role.tweak(w.Level, w.Level.Soldiers[g.Index])
	})
	w.Cast, w.changed = cast, changed
	if cast.Script.Machine != was {
		w.adoptScript(was)
	}
}

// adoptScript moves the level's mind from an old machine, which may be nil, to the cast's.
// The entry actions run again, unless it stays in a state that does the same as before.
func (w *World) adoptScript(was *fsm.Machine[*World]) {
	script := w.Cast.Script.Machine
	carriesOn := false
	if was == nil {
		w.Script = script.NewMind(scriptLuck, w.Squad.Dice())
	} else {
		carriesOn = script.Adopt(&w.Script, was.Table, w.Squad.Dice())
	}
	if !carriesOn {
		script.Enter(w, w.Script.State)
	}
	w.Squad.SetLevelStates(w.Cast.Script.paths[w.Script.State])
}
