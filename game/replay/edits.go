package replay

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// NewEditedRun starts a stage with some edits in force from tick 0. It leaves out
// those that cannot be made, and says why.
func NewEditedRun(stage *stages.Stage, dice fsm.Dice, edits []Edit) (*Run, problem.List) {
	r := NewRun(stage, dice)
	var problems problem.List
	if len(edits) > MaxEdits {
		problems.Add(problem.Place{}.Errorf("too many edits in one run: the limit is %d", MaxEdits))
		edits = edits[:MaxEdits]
	}
	for _, edit := range edits {
		edit.Tick = 0
		c, err := edit.prepare(stage.Level, r.World.Cast)
		if err == nil {
			err = c.fits(r.World)
		}
		if err != nil {
			problems.Add(problem.From(fmt.Errorf("a change is left out: %w", err), problem.Place{})...)
			continue
		}
		r.apply(&c)
		r.changes = append(r.changes, c)
	}
	if len(r.changes) > 0 {
		r.begin()
	}
	return r, problems
}

// startWith begins again with one more change. A brain that it replaces has never run.
func (r *Run) startWith(c change) {
	last := len(r.changes) - 1
	if last >= 0 && c.Brain != "" && r.changes[last].Brain != "" && r.changes[last].Role == c.Role {
		c.Continues = r.changes[last].Continues
		r.changes = r.changes[:last]
	}
	r.changes = append(r.changes, c)
	r.begin()
}

func (r *Run) isFull(next Edit) bool {
	counted := 0
	for i := range r.changes {
		if !r.changes[i].Continues {
			counted++
		}
	}
	return len(r.changes) >= maxSteps || counted >= MaxEdits && !next.Continues
}

// Soldiers returns the edits that place and remove soldiers, and that will hold
// if the player plays on from here.
func (r *Run) Soldiers() (edits []Edit) {
	for _, c := range r.changes {
		if (c.Route != nil || c.Remove > 0) && (c.Tick <= r.World.Tick || !c.recorded) {
			edits = append(edits, c.Edit)
		}
	}
	return edits
}

// RewiredAt returns the ticks of the tape at which a pick is spent.
func (r *Run) RewiredAt() (ticks []int32) {
	for i := range r.changes {
		if r.changes[i].Rewire != nil {
			ticks = append(ticks, r.changes[i].Tick)
		}
	}
	return ticks
}

// BrainAhead reports whether the run is rewound to before the player gave a role a brain.
func (r *Run) BrainAhead(role string) bool {
	return slices.ContainsFunc(r.changes[r.changesUpTo(r.World.Tick):], func(c change) bool {
		return !c.recorded && c.givesBrainTo(role)
	})
}

// BrainFiles returns the files that a role's present brain was read from, among others.
func (r *Run) BrainFiles(role string) files.Set {
	for _, c := range slices.Backward(r.changes[:r.changesUpTo(r.World.Tick)]) {
		if c.givesBrainTo(role) {
			return c.Files
		}
	}
	return r.Stage.Files
}

func (e Edit) givesBrainTo(role string) bool {
	return e.Brain != "" && (e.Role == role || e.Role == "" && role != TheLevel)
}

// BrainOf returns the brain of a role or of TheLevel, or nil if the cast has none.
func BrainOf(cast world.Cast, role string) *brain.File {
	if role == TheLevel {
		return cast.Script.File
	}
	for _, its := range cast.Roles {
		if its.Name == role {
			return its.File
		}
	}
	return nil
}

// Altered reports whether the soldiers or the brains are, or at some tick have
// been, other than the level's own. An edit that was undone at once does not count.
func (r *Run) Altered() bool {
	for i, c := range r.changes {
		lastOfItsTick := i+1 == len(r.changes) || r.changes[i+1].Tick > c.Tick
		if c.Route != nil || c.Remove > 0 || c.Send != "" || lastOfItsTick && !c.cast.Same(r.Stage.Cast) {
			return true
		}
	}
	return r.Stage.Brain != ""
}
