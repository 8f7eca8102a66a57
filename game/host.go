package game

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/workshop"
)

// Host is what differs between the desktop and the browser.
type Host interface {
	workshop.Host
	Store() save.Store

	// Show is called when the status changes.
	Show(Status)

	// Report logs a problem, and returns it as the screen should say it.
	Report(problem.Problem) string

	// Watch asks for [Game.Changed] when any of these files is saved.
	Watch(paths []string)

	// Record is called with the run that is being played: every second, and as it is left.
	Record(*replay.Run) error
}

// Status is what a window's title and a page's address say.
type Status struct {
	Title  string
	Level  string // a built-in level's name, or ""
	Dice   fsm.Dice
	Draft  string      // the key of the draft that holds the present work, or ""
	Linked bool        // the link that the game was opened by is still needed
	Lesson school.Link // that is open. It then stands for all the above but the title
	Scene  string      // in words, for those who cannot see it
}

func (g *Game) showStatus() {
	w := g.runner.world()
	status := Status{Dice: g.runner.dice(), Draft: g.workshop.DraftKey(), Linked: g.workshop.Linked()}
	status.Scene = g.notices.describe(g.screens.top().describe())
	name := problem.Printable(w.Level.Title)
	if g.runner.backdrop {
		name = "A stealth game"
	} else if level.IsBuiltin(w.Level.Ref) {
		status.Level = w.Level.Ref
	}
	status.Title = "Cudgel · " + name + " · " + ui.ModeName(status.Dice.Mode)
	if l := g.screens.lesson(); l != nil {
		status.Title, status.Lesson = "Cudgel · "+school.Heading(l.lesson.Trial), l.address
	}
	if status != g.status {
		g.status = status
		g.host.Show(status)
	}
}
