// Package trial says what a brain must achieve, and marks brains by it. A trial is
// a lesson in the game, a teacher's homework and a designer's unit test.
//
// [Load] a trial, [Trial.Admit] a brain to it, and [Candidate.Mark] each case. [Trial.MarkAll]
// does so for a whole class.
package trial

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

// Trial is cases that a brain must pass, within some limits. It never changes once loaded.
type Trial struct {
	Ref   string    // the lesson's name or the path that loads it
	Files files.Set // all that it was read from
	Allow Limits
	Cases []Case

	// For showing it as a lesson.
	Name, Text string
	Hints      []string
	Par        Size   // a figure that is 0 has no par
	Start      Brain  // what a student begins with
	BuildsOn   string // a lesson. If he has passed it, he begins with that brain instead.
	Compare    bool   // show the two modes side by side

	warnings problem.List
}

// Brain is the text of a brain, and the name under which it was read.
type Brain struct {
	Ref  string
	Text []byte
}

// ReadStart is a reader for the brain that a student begins with, and for all that it extends.
func (t *Trial) ReadStart(path string) ([]byte, error) {
	if path == t.Start.Ref {
		return t.Start.Text, nil
	}
	return t.Files.Read(path)
}

// Case is one thief on one level, under one or many seeds.
type Case struct {
	Name   string
	Stage  *stages.Stage // whose cast has the role under test pinned
	Steps  []thief.Step
	Dice   fsm.Dice // with the first seed
	Seeds  int
	Expect []Expectation // all of them
}

// Role returns the name of the brain that the one under test replaces.
func (c *Case) Role() string { return c.Stage.Cast.Pin.Role }

// Ticks returns the time by which all is decided.
func (c *Case) Ticks() (ticks int32) {
	for _, e := range c.Expect {
		ticks = max(ticks, e.Within)
	}
	return ticks
}

// misfits finds the steps that name a state or a rule which some brains lack.
func (c *Case) misfits(cast world.Cast) problem.List {
	return thief.CheckBrains(c.Steps, c.Stage.Level, cast)
}

// Runs returns the number of runs that a brain is marked on.
func (t *Trial) Runs() (runs int) {
	for _, c := range t.Cases {
		runs += c.Seeds
	}
	return runs
}

// Check returns all that is doubtful about the trial. Signals are left out, since
// the brain under test may be the one to send or to hear them.
func (t *Trial) Check() problem.List {
	problems := slices.Clone(t.warnings)
	for _, c := range t.Cases {
		problems.Add(c.misfits(c.Stage.Cast).AsWarnings()...)
		problems.Add(c.Stage.Level.Warnings...)
		problems.Add(c.Stage.Cast.Warnings()...)
	}
	return problems
}

// Lessons returns the names of the school's lessons, in order.
func Lessons() (names []string) {
	for {
		name := fmt.Sprintf("lesson-%d", len(names)+1)
		if _, err := fs.Stat(assets.Lessons(), name+".yaml"); err != nil {
			return names
		}
		names = append(names, name)
	}
}

// IsLesson reports whether ref names a trial that needs no file.
func IsLesson(ref string) bool { return problem.Find(ref, Lessons()) >= 0 }

// Load reads a lesson or a file, with its levels and brains. The error is a [problem.List].
func Load(ref string, read files.Reader) (*Trial, error) {
	file := ref
	if IsLesson(ref) {
		ref = strings.ToLower(ref)
		file, read = ref+".yaml", files.Limited(assets.Lessons())
	}
	r := reader{Trial: &Trial{Ref: ref, Files: files.Set{}}, file: file, read: read}
	r.readTrial()
	if err := r.problems.Err(); err != nil {
		return nil, err
	}
	r.warnings = r.problems
	return r.Trial, nil
}
