// Package stages loads a level together with its brains.
package stages

import (
	"slices"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// Stage is a level with its brains, ready to be run any number of times.
type Stage struct {
	Level *level.Level
	Cast  world.Cast
	Brain string    // what replaces every soldier's brain, if anything
	Files files.Set // all that they were read from, and that is not built in
}

// Load reads a level and its brains. The error is a [problem.List]. If there is
// anything to report on, a stage comes with it, but cannot be run.
func Load(levelRef, brainRef string, read files.Reader) (*Stage, error) {
	seen := files.Set{}
	read = seen.Keep(read)
	l, err := level.Load(level.Resolve(levelRef, ""), read)
	if l == nil {
		return nil, err
	}
	problems := problem.From(err, problem.Place{})
	if brainRef != "" {
		brainRef = guard.Source(nil).Resolve(brainRef, "")
		l.Roles = []level.Use{{Ref: brainRef}}
		for i := range l.Soldiers {
			l.Soldiers[i].Role = 0
		}
	}
	cast, err := world.LoadCast(l, read)
	problems.Add(problem.From(err, problem.Place{})...)
	used := slices.Clone(l.Files)
	for _, file := range cast.Files() {
		used = append(used, file.Lineage...)
	}
	return &Stage{l, cast, brainRef, seen.Only(used)}, problems.Err()
}

// Check returns all that is doubtful about the stage.
func (s *Stage) Check() problem.List {
	problems := s.Cast.Check(s.Level)
	if !s.Cast.CanWin() {
		problems.Add(s.Level.CheckExit()...)
	}
	if s.Brain != "" {
		problems.Add(s.Cast.Overridden(s.Level)...)
	}
	return problems
}
