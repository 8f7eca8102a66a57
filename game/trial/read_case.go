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
	c.Stage = r.readStage(levelRef, cmp.Or(own["role"], top["role"]))
	if c.Stage == nil {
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
	if !r.problems.Fails() {
		r.checkLength(&c)
	}
	r.Cases = append(r.Cases, c)
}

// checkLength warns of a step that must begin after the case has ended.
func (r *reader) checkLength(c *Case) {
	var earliest int32
	for _, step := range c.Steps {
		if earliest >= c.Ticks() {
			r.problems.Add(step.At.Warnf(`the thief never comes to this step, since the case ends after %s; give it a longer "within"`, fsm.Seconds(c.Ticks())))
			return
		}
		earliest += step.Ticks
	}
}

// readStage returns a level with the role under test pinned, or nil if it has said why not.
func (r *reader) readStage(levelRef, role yamlread.Value) *stages.Stage {
	ref := level.Resolve(levelRef.Text(), r.file)
	stage := r.loadStage(ref, levelRef.Place())
	if stage == nil {
		return nil
	}
	names := stage.Cast.RoleNames()
	switch {
	case names == nil:
		levelRef.Errorf("the level has no soldier, so there is nobody to test")
		return nil
	case role.IsEmpty() && len(names) > 1:
		levelRef.Errorf(`the level's soldiers have several brains; say under "role" which one is tested: %s`, strings.Join(names, ", "))
		return nil
	}
	tested := testedRole{ref, names[0]}
	if !role.IsEmpty() {
		tested.role = r.roleNamed(role.Text(), names, stage.Level)
	}
	if r.pinned[tested] == nil {
		cast, err := stage.Cast.WithPin(world.Pin{Role: tested.role, Except: r.Allow.Body})
		if err != nil {
			r.problems.Add(problem.From(err, cmp.Or(role, levelRef).Place())...)
			return nil
		}
		pinned := *stage
		pinned.Cast = cast
		r.pinned[tested] = &pinned
	}
	return r.pinned[tested]
}

// loadStage returns a level, or nil if it has said why not.
func (r *reader) loadStage(ref string, at problem.Place) *stages.Stage {
	if stage, known := r.stages[ref]; known {
		return stage
	}
	stage, err := stages.Load(ref, "", r.read)
	if err != nil {
		r.problems.Add(placed(err, at)...)
		r.stages[ref] = nil
		return nil
	}
	maps.Copy(r.Files, stage.Files)
	r.stages[ref] = stage
	return stage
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
