//go:build !js

package main

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game"
	"github.com/cudgel/cudgel/game/desktop"
	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/school"
)

type playCommand struct {
	setupFlags
	Record string `placeholder:"F" help:"Write the last run to this file, as a recording."`
	Mute   bool   `help:"Never open the sound device."`

	Files []string `arg:"" optional:"" name:"file" help:"A map, a brain, a trial or a recording to open. Of several, the one that names the others."`
}

// Validate leaves the flags to Run if there are files, since one of those may be the trial.
func (c *playCommand) Validate() error {
	if len(c.Files) > 0 {
		return nil
	}
	return c.setupFlags.Validate()
}

func (c *playCommand) Run() error {
	if err := c.takeFiles(); err != nil {
		return err
	}
	if c.Trial != "" {
		return c.playLesson()
	}
	if sameFile(c.Input, c.Record) {
		return problem.Place{File: c.Record}.Errorf("this is the file that is played back, and recording would replace it; give --record another name")
	}
	tape, err := c.tape()
	if err != nil {
		return err
	}
	return desktop.Play(game.Options{Tape: tape, Title: c.Level+c.Input == "", Mute: c.Mute}, c.Record)
}

// playLesson opens a trial as a lesson.
func (c *playCommand) playLesson() error {
	if c.Record != "" {
		return errors.New("a lesson is not recorded; leave out --record")
	}
	t, index, err := c.trialCase()
	if err != nil {
		return err
	}
	setup := c.setup()
	request := &school.Request{Trial: t, Seed: setup.Seed, Mode: setup.Mode}
	if c.Case != nil {
		request.Case = index + 1
	}
	if c.Brain != "" {
		request.Brain, err = school.ReadBrain(filepath.ToSlash(c.Brain), files.Disk)
		if err != nil {
			return err
		}
	}
	behind, err := setupFlags{}.tape()
	if err != nil {
		return err
	}
	return desktop.Play(game.Options{Tape: behind, Lesson: request, Mute: c.Mute}, "")
}

func sameFile(a, b string) bool {
	one, oneErr := os.Stat(a)
	other, otherErr := os.Stat(b)
	return oneErr == nil && otherErr == nil && os.SameFile(one, other)
}

// takeFiles sets the flag that a file stands for. A file that is dropped on the
// program's icon arrives this way.
func (c *playCommand) takeFiles() error {
	if len(c.Files) == 0 {
		return nil
	}
	for i, name := range c.Files {
		c.Files[i] = filepath.ToSlash(name)
	}
	name, kind, err := filekind.Choose(c.Files, files.Disk)
	if err != nil {
		return err
	}
	flag := map[filekind.Kind]*string{filekind.Level: &c.Level, filekind.Brain: &c.Brain, filekind.Recording: &c.Input, filekind.Trial: &c.Trial}[kind]
	if *flag != "" {
		return problem.Place{File: name}.Errorf("a flag already names the %s, %q; give only one of the two", kind, *flag)
	}
	*flag = name
	return c.setupFlags.Validate()
}
