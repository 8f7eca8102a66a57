package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
)

// A changedMind is the brain that one soldier, or the level, has to itself.
type changedMind struct {
	who  Actor
	file *brain.File

	// What it was made from.
	base    *brain.File
	changes int

	roleIndex int // among the cast's: the one that he is of
	role      Role
	script    Script
}

func (w *World) changedIndex(who Actor) int {
	return slices.IndexFunc(w.changed, func(c changedMind) bool { return c.who == who })
}

// change compiles somebody's brain in a cast, with those of some changes that are his.
// One that no longer fits, since the brain has been edited, is passed over.
func (w *World) change(who Actor, cast Cast, rewirings []Rewiring) (c changedMind, err error) {
	his := slices.DeleteFunc(slices.Clone(rewirings), func(r Rewiring) bool { return r.Who != who })
	c = changedMind{who: who, base: cast.Script.File, changes: len(his), script: cast.Script.unchanged()}
	if who != TheLevel {
		c.roleIndex = w.roleIndex(int(who))
		c.role = cast.Roles[c.roleIndex]
		c.base = c.role.File
	}
	if i := w.changedIndex(who); i >= 0 && w.changed[i].base == c.base && w.changed[i].changes == c.changes {
		return w.changed[i], nil // a new machine would disturb his mind
	}
	c.file = c.base
	for i := 0; i < len(his) && err == nil; i++ {
		err = c.apply(his[i], w.Level)
	}
	return c, err
}

func (c *changedMind) apply(r Rewiring, l *level.Level) (err error) {
	r, unfit := r.Permit(c.table(), WiringOf(l, c.who))
	if unfit == nil {
		c.file = r.applyTo(c.file, c.table())
	}
	if c.who == TheLevel {
		c.script, err = c.script.changedTo(c.file, l)
	} else {
		c.role, err = c.role.Given(c.file)
	}
	return err
}

func (c *changedMind) table() *fsm.Table {
	if c.who == TheLevel {
		return c.script.Machine.Table
	}
	return c.role.Brain.Table
}

// changeAll returns the minds that have been rewired, as they are in a cast.
func (w *World) changeAll(cast Cast) (changed []changedMind) {
	for i, r := range w.rewirings {
		if slices.IndexFunc(w.rewirings, func(first Rewiring) bool { return first.Who == r.Who }) < i {
			continue
		}
		if c, err := w.change(r.Who, cast, w.rewirings); err == nil {
			changed = append(changed, c)
		}
	}
	return changed
}

// changedTo returns the script with another machine. Its file and its meaning stay
// those that the level gave it, since a rewiring is a move in the game and not an edit.
func (s Script) changedTo(file *brain.File, l *level.Level) (Script, error) {
	changed, err := NewScript(file, l)
	changed.File, changed.meaning, changed.original = s.File, s.meaning, new(s.unchanged())
	return changed, err
}

func (s Script) unchanged() Script {
	if s.original != nil {
		return *s.original
	}
	return s
}

// Unwired returns a world's cast as it would be if the player had not rewired the level's brain.
func (c Cast) Unwired() Cast {
	c.Script = c.Script.unchanged()
	return c
}
