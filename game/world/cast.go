package world

import (
	"bytes"
	"math"
	"slices"
	"strings"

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
}

// Role is the brain of the soldiers whom the level gave the brain called Name.
type Role struct {
	Name  string
	File  *brain.File
	Brain *guard.Brain
}

// Script is the level's own brain. Both fields are nil if it has none.
type Script struct {
	File    *brain.File
	Machine *fsm.Machine[*World]
}

// NewRole compiles a soldier's brain.
func NewRole(name string, file *brain.File) (Role, error) {
	b, err := guard.Compile(file, guard.Vocabulary())
	return Role{name, file, b}, err
}

// NewScript compiles a level's brain. With no level, it takes the gates and
// areas that the file names on trust.
func NewScript(file *brain.File, l *level.Level) (Script, error) {
	if file.Kind != brain.Level {
		return Script{}, problem.List{file.Places.Of("", "").Errorf(`a level's brain needs the line "kind: level"`)}
	}
	var problems problem.List
	for _, setting := range slices.Concat(file.Body, file.Look) {
		problems.Add(setting.At.Errorf("a level has no body and no look; remove %q", setting.Name))
	}
	if file.Side != "" {
		problems.Add(file.Places.Of("side", "").Errorf(`a level has no side; remove "side"`))
	}
	gates, areas := placesNamed(file)
	if l != nil {
		gates, areas = l.GateNames(), nil
		for _, area := range l.Areas {
			areas = append(areas, area.Name)
		}
	}
	machine, err := brain.Compile(file, Vocabulary(gates, areas), problems...)
	return Script{file, machine}, err
}

func placesNamed(file *brain.File) (gates, areas []string) {
	for _, state := range file.States {
		for _, call := range state.Do {
			gates = append(gates, call.Arg)
		}
	}
	for _, rule := range file.Rules {
		for _, term := range rule.When {
			if _, area, ok := strings.Cut(strings.ToLower(term), inArea+" "); ok {
				areas = append(areas, strings.TrimSpace(area))
			}
		}
	}
	return gates, areas
}

// LoadCast reads the brains that a level names. The error is a [problem.List].
func LoadCast(l *level.Level, read files.Reader) (Cast, error) {
	var problems problem.List
	cast := Cast{Roles: make([]Role, len(l.Roles))}
	for i, use := range l.Roles {
		file, err := guard.Source(read).Load(use.Ref)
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

// Warnings returns what is doubtful about the brains.
func (c Cast) Warnings() (problems problem.List) {
	for _, role := range c.Roles {
		if role.Brain != nil {
			problems.Add(role.Brain.Warnings...)
		}
	}
	if c.Script.Machine != nil {
		problems.Add(c.Script.Machine.Warnings...)
	}
	return problems
}

// Check returns all that is doubtful about a level and its cast.
func (c Cast) Check(l *level.Level) problem.List {
	problems := slices.Concat(l.Warnings, c.Warnings())
	var opens level.Gates
	if script := c.Script.Machine; script != nil {
		for _, state := range script.States {
			for _, call := range state.Do {
				if strings.EqualFold(call.Action, "open") {
					opens |= 1 << problem.Find(call.Arg, l.GateNames())
				}
			}
		}
	} else if l.Script.Ref != "" {
		opens = ^opens // its brain is broken, so it may have meant to open any
	}
	problems.Add(l.CheckWays(opens)...)
	return problems
}

// Role returns the role of a soldier.
func (w *World) Role(soldier int) Role { return w.Cast.Roles[w.Cast.roleOf(w.Squad.Guard(soldier))] }

func (c Cast) roleOf(g guard.Guard) int {
	return slices.IndexFunc(c.Roles, func(r Role) bool { return r.Brain == g.Brain() })
}

// Recast swaps the brains in a running world. Soldiers and the level keep
// their states where those still exist.
func (w *World) Recast(cast Cast) {
	old := w.Cast
	w.Cast = cast
	w.Squad.Refit(func(g guard.Guard) (*guard.Brain, func(*guard.Body)) {
		role := cast.Roles[old.roleOf(g)]
		if int(g.Index) >= len(w.Level.Soldiers) { // he was placed by the player
			return role.Brain, nil
		}
		return role.Brain, role.tweak(w.Level, w.Level.Soldiers[g.Index])
	})
	script, was := cast.Script.Machine, old.Script.Machine
	if script == was {
		return
	}
	var did []fsm.Call
	if was == nil {
		w.Script = script.NewMind(scriptLuck, w.Squad.Dice())
	} else if state := w.Script.State; script.Adopt(&w.Script, was.Table, w.Squad.Dice()) {
		did = was.States[state].Do
	}
	if !slices.Equal(did, script.States[w.Script.State].Do) {
		script.Enter(w, w.Script.State)
	}
}

// Same reports whether two casts have the same brains with the same odds.
func (c Cast) Same(other Cast) bool {
	if len(c.Roles) != len(other.Roles) || !sameText(c.Script.File, other.Script.File) {
		return false
	}
	for i, role := range c.Roles {
		if !sameText(role.File, other.Roles[i].File) || !sameOdds(role.Brain.Table, other.Roles[i].Brain.Table) {
			return false
		}
	}
	return c.Script.File == nil || sameOdds(c.Script.Machine.Table, other.Script.Machine.Table)
}

func sameText(a, b *brain.File) bool {
	return a == b || a != nil && b != nil && bytes.Equal(a.Text, b.Text) && slices.Equal(a.Lineage, b.Lineage)
}

func sameOdds(a, b *fsm.Table) bool {
	const rounding = 1e-9
	sameShare := func(a, b fsm.Target) bool { return math.Abs(a.Share-b.Share) < rounding }
	return a == b || slices.EqualFunc(a.Rules, b.Rules, func(a, b fsm.Transition) bool {
		return slices.EqualFunc(a.Outcomes(fsm.Randomized), b.Outcomes(fsm.Randomized), sameShare)
	})
}
