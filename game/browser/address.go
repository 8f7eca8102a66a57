// Package browser runs the game in a web page. Its other half is cudgel.js.
package browser

import (
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/workshop"
)

// An Address is what a page is asked for.
type Address struct {
	Level, Mode, Seed, Lesson string // its parameters
	Fragment                  string // what follows its "#"

	Before *Before // nil unless the page was reloaded
}

// Before is what the game had when the page was reloaded.
type Before struct {
	Draft, Seed string
	Linked      bool
}

// A Start is the game that an address asks for.
type Start struct {
	Tape     *replay.Tape
	Title    bool
	Visit    *workshop.Visit
	Lesson   *school.Request
	Problems problem.List // a bad address still gives a game
}

// Start loads what the address asks for.
func (a Address) Start(shelf workshop.Shelf) (s Start, err error) {
	note := func(err error) { s.Problems.Add(problem.From(err, problem.Place{File: "the link"})...) }
	setup := a.setup(note)
	noFiles := files.Set{}.Read
	s.Tape, err = new(replay.Recording).Load(setup, noFiles)
	if err != nil {
		note(err)
		setup.Level = ""
		s.Tape, err = new(replay.Recording).Load(setup, noFiles)
		if err != nil {
			return s, err
		}
	}
	s.Title = setup.Level == ""
	if a.Before != nil && setup.Seed == nil {
		s.Tape.Dice.Seed, _ = replay.ParseSeed(a.Before.Seed) // the game wrote it
	}
	link := (school.Link{Lesson: a.Lesson, Fragment: a.Fragment})
	if link.IsLesson() {
		request, err := link.Request()
		note(err)
		if err == nil {
			request.Resume = a.Before != nil
			s.Lesson = &request
		}
		return s, nil
	}
	s.Visit, err = a.visit(shelf)
	if err != nil {
		note(fmt.Errorf("what it has changed is left out: %w", err))
		s.Visit = new(workshop.Visit)
	}
	if s.Visit == nil {
		return s, nil
	}
	stage, err := s.Visit.Stage()
	if err != nil {
		note(err)
		s.Visit = new(workshop.Visit)
	} else if stage != nil {
		s.Tape.Stage, s.Tape.SelfContained, s.Title = stage, true, false
	}
	return s, nil
}

func (a Address) setup(note func(error)) replay.Setup {
	setup := replay.Setup{Level: a.Level}
	if a.Mode != "" {
		mode, err := fsm.ParseMode(a.Mode)
		setup.Mode = &mode
		note(err)
	}
	if a.Seed != "" {
		seed, err := replay.ParseSeed(a.Seed)
		if err == nil {
			setup.Seed = &seed
		}
		note(err)
	}
	return setup
}

// visit returns nil for an address that only names a level, where the player goes on with his draft.
func (a Address) visit(shelf workshop.Shelf) (*workshop.Visit, error) {
	hasWork := strings.HasPrefix(a.Fragment, "work-") || strings.Contains(a.Fragment, "=")
	switch {
	case a.Before != nil && (a.Before.Draft != "" || !a.Before.Linked):
		return workshop.ReadDraft(shelf, a.Before.Draft), nil
	case hasWork, a.Seed != "": // every link that the game has copied has a seed
		return workshop.ReadLink(a.Fragment)
	}
	return nil, nil
}
