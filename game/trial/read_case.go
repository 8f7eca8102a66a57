package trial

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

func (r *reader) readCase(v yamlread.Value, top fields) {
	own := v.Fields("name", "level", "role", "inputs", "mode", "seed", "seeds", "expect")
	c := Case{
		Name:  cmp.Or(own["name"].Text(), fmt.Sprintf("case %d", len(r.Cases)+1)),
		Steps: replay.ReadSteps(own["inputs"]),
		Dice:  fsm.Dice{Mode: optional(own["mode"], fsm.ParseMode, fsm.Deterministic), Seed: optional(own["seed"], replay.ParseSeed, 1)},
		Seeds: optional(own["seeds"], count(MaxSeeds), 1),
	}
	if c.Seeds > 1 && own["mode"].IsEmpty() { // more than one seed means nothing without dice
		c.Dice.Mode = fsm.Randomized
	}
	levelRef := cmp.Or(own["level"], top["level"])
	if levelRef.IsEmpty() {
		v.Errorf(`a case needs a "level", of its own or at the top of the trial`)
		return
	}
	if c.Stage = r.readStage(levelRef, cmp.Or(own["role"], top["role"])); c.Stage == nil {
		return
	}
	if !r.problems.Fails() { // a step that could not be read would be reported twice
		r.problems.Add(thief.CheckLevel(c.Steps, c.Stage.Level)...)
	}
	for _, expect := range own["expect"].List() {
		c.Expect = append(c.Expect, r.readExpectation(expect, &c))
	}
	if c.Expect == nil {
		v.Errorf(`a case needs an "expect", such as {outcome: lost, within: 20s}`)
	}
	r.Cases = append(r.Cases, c)
}

// readStage returns a level with the role under test pinned, or nil if it has said why not.
func (r *reader) readStage(levelRef, role yamlread.Value) *stages.Stage {
	ref := level.Resolve(levelRef.Text(), r.file)
	stage, known := r.stages[ref]
	if !known {
		var err error
		if stage, err = stages.Load(ref, "", r.read); err != nil {
			r.problems.Add(placed(err, levelRef.Place())...)
			stage = nil
		}
		r.stages[ref] = stage
	}
	if stage == nil {
		return nil
	}
	maps.Copy(r.Files, stage.Files)
	names := stage.Cast.RoleNames()
	switch {
	case names == nil:
		levelRef.Errorf("the level has no soldier, so there is nobody to test")
		return nil
	case role.IsEmpty() && len(names) > 1:
		levelRef.Errorf(`the level's soldiers have several brains; say under "role" which one is tested: %s`, strings.Join(names, ", "))
		return nil
	}
	pin := world.Pin{Role: names[0], Except: r.Allow.Body}
	if !role.IsEmpty() {
		pin.Role = r.roleNamed(role.Text(), names, stage.Level)
	}
	pinned, err := *stage, error(nil)
	if pinned.Cast, err = stage.Cast.WithPin(pin); err != nil {
		r.problems.Add(problem.From(err, cmp.Or(role, levelRef).Place())...)
		return nil
	}
	return &pinned
}

// roleNamed takes a path from the trial's folder, or as the map has it.
func (r *reader) roleNamed(text string, names []string, l *level.Level) string {
	fromMap := guard.Source(nil).Resolve(text, l.Ref)
	fromTrial := guard.Source(nil).Resolve(text, r.file)
	if !slices.Contains(names, fromTrial) && slices.Contains(names, fromMap) {
		return fromMap
	}
	return fromTrial
}

// placed gives a place to those of an error's problems that have none.
func placed(err error, at problem.Place) problem.List {
	problems := problem.From(err, at)
	for i := range problems {
		problems[i].Place = cmp.Or(problems[i].Place, at)
	}
	return problems
}
