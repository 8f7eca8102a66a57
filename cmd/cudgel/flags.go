//go:build !js

package main

import (
	"path/filepath"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
)

// setupFlags are those that play and sim share.
type setupFlags struct {
	Level string    `placeholder:"L" help:"A built-in level, such as yard, or a Tiled map."`
	Brain string    `placeholder:"F" help:"A built-in brain or a YAML file, to replace every soldier's."`
	Mode  *modeFlag `placeholder:"M" help:"deterministic (the default) or randomized."`
	Seed  *seedFlag `placeholder:"N" help:"The seed of the dice. Without it, play takes a new one at each restart, and sim takes 1."`
	Input string    `placeholder:"F" help:"A recording or an input script to play back. Flags override what it says."`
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

func (f setupFlags) setup() replay.Setup {
	return replay.Setup{Level: f.Level, Brain: f.Brain, Mode: (*fsm.Mode)(f.Mode), Seed: (*uint64)(f.Seed)}
}

// tape loads what the flags name, and warns of anything doubtful in it.
func (f setupFlags) tape() (*replay.Tape, error) {
	recording := &replay.Recording{}
	if f.Input != "" {
		name := filepath.ToSlash(f.Input)
		data, err := files.Stream(name)
		if err != nil {
			return nil, problem.From(err, problem.Place{File: name})
		}
		if recording, err = replay.Parse(name, data); err != nil {
			return nil, err
		}
	}
	tape, err := recording.Load(f.setup(), files.Disk)
	if err != nil {
		return nil, err
	}
	for _, doubt := range tape.Stage.Check() {
		warn(doubt.Warnf("%s", doubt.Message))
	}
	if tape.Unchecked {
		warn(problem.Place{File: f.Input}.Warnf("the flags make this another run, so its hashes are not checked"))
	}
	return tape, nil
}
