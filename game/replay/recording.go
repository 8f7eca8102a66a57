package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

// Recording is a run as a file holds it. A hand-written script is one with no
// hashes.
type Recording struct {
	Name   string // of its file, for messages
	Setup  Setup
	Files  files.Set
	Edits  []Edit
	Inputs []world.Input // one for each tick
	Steps  []thief.Step  // in their place, if the player must think
	Pin    *world.Pin    // if it is a run of a trial
	Hashes []Check

	counted int // of the edits read so far, those that count toward MaxEdits
}

// Setup is how a run begins. What is left zero is not said.
type Setup struct {
	Level, Brain string
	Mode         *fsm.Mode
	Seed         *uint64
}

// Dice returns the mode and seed, with a default for the seed.
func (s Setup) Dice(seed uint64) fsm.Dice {
	return fsm.Dice{Mode: *cmp.Or(s.Mode, new(fsm.Deterministic)), Seed: *cmp.Or(s.Seed, &seed)}
}

// Recording returns the tape up to the present. The run must Remember.
func (r *Run) Recording() *Recording {
	now := r.World.Tick
	rec := &Recording{
		Setup:  Setup{r.Stage.Level.Ref, r.Stage.Brain, new(r.dice.Mode), new(r.dice.Seed)},
		Files:  r.Stage.Files,
		Pin:    r.Stage.Cast.Pin,
		Inputs: make([]world.Input, now),
		Hashes: slices.DeleteFunc(slices.Clone(r.hashes), func(c Check) bool { return c.Tick >= now }),
	}
	copy(rec.Inputs, r.inputs)
	rec.Hashes = append(rec.Hashes, Check{now, r.World.Hash()})
	for _, c := range r.changes[:r.changesUpTo(now)] {
		rec.Edits = append(rec.Edits, c.Edit)
	}
	return rec
}

// Open reads a recording through open, and loads it.
func Open(name string, flags Setup, open, read files.Reader) (*Tape, error) {
	data, err := open(name)
	if err != nil {
		return nil, problem.From(err, problem.Place{File: name})
	}
	rec, err := Parse(name, data)
	if err != nil {
		return nil, err
	}
	return rec.Load(flags, read)
}

// Idle reports whether nothing at all is done in the recording. Edits at
// tick 0 do not count, since a draft makes those by itself.
func (rec *Recording) Idle() bool {
	edited := slices.ContainsFunc(rec.Edits, func(e Edit) bool { return e.Tick > 0 })
	return !edited && rec.Steps == nil && !slices.ContainsFunc(rec.Inputs, func(in world.Input) bool { return in != world.Wait })
}

// Load prepares a recording for playing. Whatever flags say overrides the file.
// A script reads its level and brains through read; a recording holds its own.
func (rec *Recording) Load(flags Setup, read files.Reader) (*Tape, error) {
	setup := Setup{
		cmp.Or(flags.Level, rec.Setup.Level, level.Campaign()[0]), cmp.Or(flags.Brain, rec.Setup.Brain),
		cmp.Or(flags.Mode, rec.Setup.Mode), cmp.Or(flags.Seed, rec.Setup.Seed),
	}
	selfContained := rec.Hashes != nil && flags.Level+flags.Brain == ""
	ownMap := strings.TrimSuffix(rec.Setup.Level, level.Version1)
	_, holdsMap := rec.Files[ownMap]
	if holdsMap && flags.Level == ownMap {
		setup.Level = rec.Setup.Level
	}
	stage, err := stages.Load(setup.Level, setup.Brain, func(path string) ([]byte, error) {
		// What a flag names comes from the disk, so that an edited copy can be tried.
		_, held := rec.Files[path]
		held = held || holdsMap && files.IsListing(path) // its project is the one that it was played with
		if selfContained || held && flags.Level == "" && path != brain.Beside("", flags.Brain) {
			return rec.Files.Read(path)
		}
		data, err := read(path)
		if held && err != nil {
			return rec.Files.Read(path)
		}
		return data, err
	})
	if err == nil && rec.Pin != nil && flags.Level+flags.Brain == "" {
		stage.Cast, err = stage.Cast.WithPin(*rec.Pin)
	}
	if err != nil {
		return nil, rec.withFileName(err)
	}
	t := &Tape{Stage: stage, Dice: setup.Dice(1), FromFile: rec.Name != "", SelfContained: selfContained, Seeded: setup.Seed != nil, inputs: rec.Inputs, hashes: rec.Hashes}
	otherStage := flags.Level != "" && stage.Level.Ref != cmp.Or(rec.Setup.Level, level.Campaign()[0]) || stage.Brain != rec.Setup.Brain
	if otherStage || t.Dice != rec.Setup.Dice(1) {
		t.Unchecked, t.hashes = rec.Hashes != nil, nil
	}
	cast := stage.Cast
	for _, edit := range rec.Edits {
		c, err := edit.prepareRecorded(stage.Level, cast)
		if err != nil && otherStage {
			continue // it was for a brain that the flags have taken away
		} else if err != nil {
			return nil, rec.withFileName(fmt.Errorf("the edit at tick %d: %w", edit.Tick, err))
		}
		c.recorded = true
		t.changes, cast = append(t.changes, c), c.cast
	}
	if rec.Steps != nil {
		t.script = thief.NewScript(rec.Steps)
	}
	if err := slices.Concat(thief.CheckLevel(rec.Steps, stage.Level), thief.CheckBrains(rec.Steps, stage.Level, cast)).Err(); err != nil {
		return nil, err
	}
	return t, nil
}

// withFileName puts the recording's name on problems that have no file of their own.
func (rec *Recording) withFileName(err error) error {
	problems := problem.From(err, problem.Place{})
	for i := range problems {
		problems[i].File = cmp.Or(problems[i].File, rec.Name)
	}
	return problems
}
