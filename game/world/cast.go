package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
)

// Cast is the brains of a level. It is replaced, never changed, so copies of a
// world can share it.
type Cast struct {
	Roles  []Role // as the level's, then any that were added
	Script Script
	Pin    *Pin // if it is in a trial
}

// Role is the brain of the soldiers whom the level gave the brain called Name.
type Role struct {
	Name  string
	File  *brain.File
	Brain *guard.Brain

	meaning Meaning
	pinned  *pinned
}

// Script is the level's own brain. It is zero if it has none.
type Script struct {
	File    *brain.File
	Machine *fsm.Machine[*World]

	meaning  Meaning
	paths    [][]string // by state: its name and its parents', in lower case
	original *Script    // if the player has rewired it
}

// NewRole compiles a soldier's brain.
func NewRole(name string, file *brain.File) (Role, error) {
	b, err := guard.Compile(file, guard.Vocabulary())
	return Role{Name: name, File: creditFigures(file), Brain: b, meaning: MeaningOf(file)}, err
}

// NewScript compiles a level's brain. With no level, it takes the names in the file on trust.
func NewScript(file *brain.File, l *level.Level) (Script, error) {
	if file.Kind != brain.Level {
		return Script{}, problem.List{file.Places.Of("", "").Errorf(`a level's brain needs the line "kind: level"`)}
	}
	machine, err := brain.Compile(file, Vocabulary(l))
	if err != nil {
		return Script{File: file}, err
	}
	paths := make([][]string, len(machine.States))
	for state := range paths {
		for _, id := range machine.Path(fsm.StateID(state)) {
			paths[state] = append(paths[state], problem.Fold(machine.NameOf(id)))
		}
	}
	return Script{File: file, Machine: machine, meaning: MeaningOf(file), paths: paths}, nil
}

// Compile returns the table of a soldier's brain or a level's. With no level, it takes the names in the file on trust.
func Compile(file *brain.File, l *level.Level) (*fsm.Table, error) {
	if file.Kind == brain.Level {
		script, err := NewScript(file, l)
		if err != nil {
			return nil, err
		}
		return script.Machine.Table, nil
	}
	b, err := guard.Compile(file, guard.Vocabulary())
	if err != nil {
		return nil, err
	}
	return b.Table, nil
}

// LoadCast reads the brains that a level names. The error is a [problem.List].
func LoadCast(l *level.Level, read files.Reader) (Cast, error) {
	var problems problem.List
	cast := Cast{Roles: make([]Role, len(l.Roles))}
	for i, use := range l.Roles {
		file, err := level.SoldierBrains(read).Load(use.Ref)
		if err == nil {
			cast.Roles[i], err = NewRole(use.Ref, file)
		}
		problems.Add(problem.From(err, use.At)...)
	}
	if l.Script.Ref != "" {
		file, err := level.Scripts(read).Load(l.Script.Ref)
		if err == nil {
			cast.Script, err = NewScript(file, l)
		}
		problems.Add(problem.From(err, l.Script.At)...)
	}
	return cast, problems.Err()
}

// Files returns the brain files of the cast, without repeats.
func (c Cast) Files() (all []*brain.File) {
	for _, role := range append(slices.Clip(c.Roles), Role{File: c.Script.File}) {
		if role.File != nil && !slices.Contains(all, role.File) {
			all = append(all, role.File)
		}
	}
	return all
}

// Role returns the role of a soldier. If he has been rewired, its brain is no longer his.
func (w *World) Role(soldier int) Role { return w.Cast.Roles[w.roleIndex(soldier)] }

func (w *World) roleIndex(soldier int) int {
	if i := w.changedIndex(Actor(soldier)); i >= 0 {
		return w.changed[i].roleIndex
	}
	return slices.IndexFunc(w.Cast.Roles, func(r Role) bool { return r.Brain == w.Squad.Guard(soldier).Brain() })
}

// RollsUnseen reports whether dice can change a run with no decision to show for it:
// by a wait that is not over yet, or by the chance of a reaction.
func (c Cast) RollsUnseen() bool {
	_, all := c.tables()
	unseen := func(r fsm.Transition) bool { return r.After.Max > r.After.Min || r.IsReaction() && r.Chance != nil }
	return slices.ContainsFunc(all, func(t *fsm.Table) bool { return slices.ContainsFunc(t.Rules, unseen) })
}

// Same reports whether two casts have brains that mean the same.
func (c Cast) Same(other Cast) bool {
	same := func(a, b Role) bool { return a.meaning == b.meaning }
	return c.Script.meaning == other.Script.meaning && slices.EqualFunc(c.Roles, other.Roles, same)
}
