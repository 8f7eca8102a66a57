package workshop

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// compiled is a soldier's brain, or else the level's.
type compiled struct {
	role   world.Role
	script world.Script
}

func (w *Workshop) compile(role string, file *brain.File) (c compiled, err error) {
	if role == replay.TheLevel {
		c.script, err = world.NewScript(file, w.stage.Level)
	} else {
		c.role, err = world.NewRole(role, file)
	}
	return c, err
}

func (c compiled) table() *fsm.Table {
	if c.script.Machine != nil {
		return c.script.Machine.Table
	}
	return c.role.Brain.Table
}

// within returns a copy of a cast, with this brain in its place.
func (c compiled) within(cast world.Cast) world.Cast {
	if c.script.Machine != nil {
		cast.Script = c.script
		return cast
	}
	cast.Roles = slices.Clone(cast.Roles)
	for i := range cast.Roles {
		if cast.Roles[i].Name == c.role.Name {
			cast.Roles[i] = c.role
		}
	}
	return cast
}

// Problems returns the errors and warnings of the text. Those in the text itself,
// and not in what it extends, have the document's name as their File.
func (b *Brain) Problems() problem.List {
	if b.misfitsAt != b.shop.revision { // an edit of another brain can change them too
		b.misfits, b.misfitsAt = b.findMisfits(), b.shop.revision
	}
	return slices.Concat(b.shown().problems, b.misfits, b.refusal)
}

// findMisfits returns the warnings that depend on the level and its other brains.
func (b *Brain) findMisfits() problem.List {
	r, l := b.shown(), b.shop.stage.Level
	if !r.good() {
		return nil
	}
	cast := r.within(b.shop.run().World.Cast)
	overridden := slices.DeleteFunc(cast.Overridden(l), func(p problem.Problem) bool { return p.File != r.name() })
	return slices.Concat(overridden, cast.CheckBrain(l, r.table()))
}
