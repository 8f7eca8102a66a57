// Package check finds everything that is wrong with a brain, a level, a
// trial or a recording.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/world"
)

// Report is the verdict on one file.
type Report struct {
	File       string        `json:"file"`
	Kind       filekind.Kind `json:"kind"`
	Problems   problem.List  `json:"problems"`
	*LevelSize               // for a level whose ground could be read

	summary string
}

// LevelSize is the size of a level.
type LevelSize struct {
	Width    int `json:"width"`
	Height   int `json:"height"`
	Walls    int `json:"walls"`
	Soldiers int `json:"soldiers"`
}

// String describes a file that has no errors.
func (r Report) String() string {
	if len(r.Problems) > 0 {
		return fmt.Sprintf("%s: runs, with warnings (%d): %s", r.File, len(r.Problems), r.summary)
	}
	return fmt.Sprintf("%s: ok, %s", r.File, r.summary)
}

// File checks a file, or a built-in brain or level.
func File(name string, read files.Reader) Report {
	read = files.Set{}.Keep(read)
	r := Report{File: name, Problems: problem.List{}}
	var err error
	r.Kind, err = kindOf(name, read)
	switch {
	case err != nil:
	case r.Kind == filekind.Level:
		err = r.level(read)
	case r.Kind == filekind.Brain:
		err = r.brain(read)
	case r.Kind == filekind.Trial:
		err = r.trial(read)
	default:
		err = r.recording(read)
	}
	r.Problems.Add(problem.From(err, problem.Place{File: name})...)
	r.Problems = append(problem.List{}, r.Problems.Sorted()...)
	return r
}

func kindOf(name string, read files.Reader) (filekind.Kind, error) {
	brains := level.Brains(nil).Names()
	switch {
	case level.IsBuiltin(name):
		return filekind.Level, nil
	case trial.IsLesson(name):
		return filekind.Trial, nil
	case problem.Find(name, brains) >= 0:
		return filekind.Brain, nil
	}
	data, err := read(name)
	if errors.Is(err, fs.ErrNotExist) && path.Ext(name) == "" {
		known := slices.Concat(guard.Source(nil).Names(), level.Names(), trial.Lessons())
		err = cmp.Or(level.CheckHorde(name), errors.New(problem.Unknown("file, brain or level", name, known)))
	}
	if err != nil {
		return filekind.Unknown, err
	}
	kind := filekind.Of(name, data)
	if kind != filekind.Unknown {
		return kind, nil
	}
	return filekind.Unknown, filekind.ErrUnknown
}

func (r *Report) level(read files.Reader) error {
	stage, err := stages.Load(r.File, "", read)
	if stage != nil {
		l := stage.Level
		width, height := l.Ground.Size()
		r.LevelSize = &LevelSize{width, height, l.Walls(), len(l.Soldiers)}
		r.summary = fmt.Sprintf("a level of %d×%d tiles (soldiers: %d, walls: %d)", width, height, r.Soldiers, r.Walls)
		r.Problems.Add(slices.Concat(stage.Check(), l.CheckNext(read))...)
	}
	return err
}

func (r *Report) brain(read files.Reader) error {
	table, err := Brain(r.File, read)
	if err == nil {
		r.summary = fmt.Sprintf("a brain (states: %d, rules: %d)", len(table.States), len(table.Rules))
		r.Problems.Add(table.Warnings...)
	}
	return err
}

func (r *Report) trial(read files.Reader) error {
	t, err := trial.Load(r.File, read)
	if err == nil {
		r.summary = fmt.Sprintf("a trial (cases: %d, runs: %d)", len(t.Cases), t.Runs())
		r.Problems.Add(t.Check()...)
	}
	return err
}

func (r *Report) recording(read files.Reader) error {
	data, _ := read(r.File) // kept since kindOf
	recording, err := replay.Parse(r.File, data)
	if err != nil {
		return err
	}
	tape, err := recording.Load(replay.Setup{}, read)
	if err != nil {
		return err
	}
	run := tape.Play(tape.Dice.Seed)
	r.summary = fmt.Sprintf("a script of %d ticks", run.Len())
	if recording.Hashes != nil {
		r.summary = fmt.Sprintf("a recording of %d ticks that plays back as it was made", run.Len())
	}
	canGoWrong := recording.Hashes != nil || slices.ContainsFunc(recording.Edits, func(e replay.Edit) bool { return e.Rewire != nil })
	for canGoWrong && run.Ahead() && run.Departure() == nil {
		run.Advance()
	}
	r.Problems.Add(run.Warnings...)
	return run.Departure()
}

// Brain compiles a soldier's brain or a level's, built in or from a file.
func Brain(ref string, read files.Reader) (*fsm.Table, error) {
	source := level.Brains(read)
	file, err := source.Load(source.Resolve(ref, ""))
	if err != nil {
		return nil, problem.From(err, problem.Place{File: ref})
	}
	return world.Compile(file, nil)
}
