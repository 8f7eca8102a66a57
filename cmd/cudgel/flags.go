//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strconv"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/trial"
)

// setupFlags are those that play and sim share.
type setupFlags struct {
	Level string    `placeholder:"L" help:"A built-in level, such as yard, or a Tiled map."`
	Brain string    `placeholder:"F" help:"A built-in brain or a YAML file, to replace every soldier's. With --trial, the brain under test."`
	Mode  *modeFlag `placeholder:"M" help:"deterministic (the default) or randomized."`
	Seed  *seedFlag `placeholder:"N" help:"The seed of the dice. Without it, play takes a new one at each restart, and sim takes 1."`
	Input string    `placeholder:"F" help:"A recording or an input script to play back. Flags override what it says."`

	Trial string     `placeholder:"T" help:"A trial's file, or a lesson such as lesson-3."`
	Case  *countFlag `placeholder:"N" help:"The trial's case to run, counted from 1."`
}

func (f setupFlags) Validate() error {
	switch {
	case f.Trial == "" && f.Case != nil:
		return errors.New("--case needs --trial")
	case f.Case != nil && *f.Case == 0:
		return errors.New("--case counts from 1")
	case f.Trial != "" && f.Level+f.Input != "":
		return errors.New("a trial has its own level and inputs; leave out --level and --input")
	}
	return nil
}

type modeFlag fsm.Mode

func (m *modeFlag) UnmarshalText(text []byte) error {
	mode, err := fsm.ParseMode(string(text))
	*m = modeFlag(mode)
	return err
}

type seedFlag uint64

func (s *seedFlag) UnmarshalText(text []byte) error {
	seed, err := replay.ParseSeed(string(text))
	*s = seedFlag(seed)
	return err
}

// countFlag is always decimal: kong would take 010 for 8.
type countFlag int32

func (c *countFlag) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 31)
	*c = countFlag(n)
	if err != nil {
		return fmt.Errorf("%q is not a count; write a whole number from 0 to %d", text, math.MaxInt32)
	}
	return nil
}

func (f setupFlags) setup() replay.Setup {
	return replay.Setup{Level: f.Level, Brain: f.Brain, Mode: (*fsm.Mode)(f.Mode), Seed: (*uint64)(f.Seed)}
}

// tape loads what the flags name.
func (f setupFlags) tape() (*replay.Tape, error) {
	if f.Trial != "" {
		return f.caseTape()
	}
	if f.Input == "" {
		return new(replay.Recording).Load(f.setup(), files.Disk)
	}
	tape, err := replay.Open(filepath.ToSlash(f.Input), f.setup(), files.Stream, files.Disk)
	if err != nil {
		return nil, err
	}
	if tape.Unchecked {
		warn(problem.Place{File: f.Input}.Warnf("the flags make this another run, so its hashes are not checked"))
	}
	return tape, nil
}

// caseTape loads a case of a trial, for the brain that is named or else the one that a student begins with.
func (f setupFlags) caseTape() (*replay.Tape, error) {
	t, index, err := f.trialCase()
	if err != nil {
		return nil, err
	}
	ref, read := filepath.ToSlash(f.Brain), files.Disk
	if ref == "" {
		ref, read = t.Start.Ref, t.ReadStart
	}
	candidate, err := t.Admit(ref, read)
	if err != nil {
		return nil, err
	}
	tape := candidate.Tape(index)
	setup := f.setup()
	tape.Dice = fsm.Dice{Mode: *cmp.Or(setup.Mode, &tape.Dice.Mode), Seed: *cmp.Or(setup.Seed, &tape.Dice.Seed)}
	return tape, nil
}

// trialCase loads the trial, and returns the index of the case that is named.
func (f setupFlags) trialCase() (*trial.Trial, int, error) {
	t, err := trial.Load(filepath.ToSlash(f.Trial), files.Disk)
	if err != nil {
		return nil, 0, err
	}
	number := int(*cmp.Or(f.Case, new(countFlag(1))))
	if number > len(t.Cases) {
		return nil, 0, callError{problem.Place{File: f.Trial}.Errorf("there is no case %d; the cases go from 1 to %d", number, len(t.Cases))}
	}
	return t, number - 1, nil
}
