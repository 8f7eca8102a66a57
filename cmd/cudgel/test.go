//go:build !js

package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/trial"
)

type testCommand struct {
	JSON   bool     `help:"Print one JSON object a brain."`
	Trial  string   `arg:"" help:"A trial's file, or a lesson such as lesson-3."`
	Brains []string `arg:"" name:"brain" help:"Files, folders of them, or the names of built-in brains."`
}

func (c *testCommand) Run(stdout io.Writer) error {
	t, err := trial.Load(filepath.ToSlash(c.Trial), files.Disk)
	if err != nil {
		return err
	}
	warn(t.Check()...)
	brains, err := c.brains()
	if err != nil {
		return err
	}
	bar := progressBar(1, onTerminal(os.Stderr))
	reports := t.MarkAll(brains, files.Disk, func(runs int) {
		if bar.GetMax() != runs {
			bar.ChangeMax(runs)
		}
		_ = bar.Add(1) // a bar that cannot be drawn does no harm
	})

	out := bufio.NewWriter(stdout)
	if c.JSON {
		writeMarksAsJSON(out, t, reports)
	} else {
		writeMarks(out, t, reports)
	}
	if err := out.Flush(); err != nil || !slices.ContainsFunc(reports, func(r trial.Report) bool { return !r.Passed }) {
		return err
	}
	return errReported
}

// brains opens the folders, and leaves out the trial, which "*.yaml" also names.
func (c *testCommand) brains() (brains []string, err error) {
	for _, name := range c.Brains {
		name = filepath.ToSlash(name)
		if info, err := os.Stat(name); err != nil || !info.IsDir() {
			brains = append(brains, name)
			continue
		}
		folder := strings.TrimSuffix(name, "/") + "/"
		inside := slices.Concat(files.List(files.Disk, folder, ".yaml"), files.List(files.Disk, folder, ".yml"))
		if inside == nil {
			return nil, problem.Place{File: name}.Errorf("there is no .yaml file in this folder")
		}
		brains = append(brains, slices.Sorted(slices.Values(inside))...)
	}
	if others := slices.DeleteFunc(slices.Clone(brains), func(name string) bool { return sameFile(name, c.Trial) }); len(others) > 0 {
		return others, nil
	}
	return brains, nil
}
