//go:build !js

package main

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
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
	reports := t.MarkAll(brains, readHomework, func(runs int) {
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
		inside, err := brainsIn(name)
		if err != nil {
			return nil, err
		}
		brains = append(brains, inside...)
	}
	if others := slices.DeleteFunc(slices.Clone(brains), func(name string) bool { return sameFile(name, c.Trial) }); len(others) > 0 {
		return others, nil
	}
	return brains, nil
}

// brainsIn also looks in the folders inside one, and names what it passes over, so that no student is missed.
// A folder directly inside it stands for itself if it has no brain, so that its student has a row.
func brainsIn(folder string) (brains []string, err error) {
	var students []string
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		isStudent := name != "." && path.Dir(name) == "."
		name = path.Join(folder, name)
		switch {
		case err != nil:
			warn(problem.Place{File: name}.Warnf("not marked: %v", err))
		case hidden && entry.IsDir():
			return fs.SkipDir
		case isStudent && entry.IsDir():
			students = append(students, name)
		case hidden || entry.IsDir():
		case problem.Find(path.Ext(name), []string{".yaml", ".yml", ".txt"}) >= 0:
			brains = append(brains, name)
		default:
			warn(problem.Place{File: name}.Warnf("not marked, since it is not a .yaml file"))
		}
		return nil
	})
	if err == nil && brains == nil {
		err = problem.Place{File: folder}.Errorf("%v", errNoBrain)
	}
	for _, student := range students {
		if !slices.ContainsFunc(brains, func(brain string) bool { return strings.HasPrefix(brain, student+"/") }) {
			brains = append(brains, student)
		}
	}
	return brains, err
}

var errNoBrain = errors.New("there is no .yaml file in this folder")

// readHomework is [files.Disk], with the reason why a student's folder cannot be marked.
func readHomework(name string) ([]byte, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() && !files.IsListing(name) {
		return nil, errNoBrain
	}
	return files.Disk(name)
}
