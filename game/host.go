package game

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/ui"
)

// Host is what differs between the desktop and the browser.
type Host interface {
	ReadFile(path string) ([]byte, error)
	Store() save.Store

	// Show is called when the status changes.
	Show(Status)

	// Report logs a problem, and returns it as the screen should say it.
	Report(problem.Problem) string

	// Watch asks for [Game.Changed] when any of these files is saved.
	Watch(paths []string)

	// Keep gives the player a file, and says in a sentence where it went.
	Keep(name string, data []byte) (where string, err error)

	// Record is called with the run that is being played: every second, and as it is left.
	Record(*replay.Run) error
}

// Editor is a host with a place to edit brains.
type Editor interface {
	Host
	ToggleEditor()
	CopyLink()

	// ShowBrains is called when a level starts, and when a file replaces a brain.
	// Answer with [Game.EditBrain].
	ShowBrains(brains []BrainText, fresh bool)
}

// BrainText is a brain that can be edited. Key tells it from those of other
// levels, for keeping a draft of it.
type BrainText struct{ Role, Key, Text string }

// Status is what a window's title and a page's address say.
type Status struct {
	Title string
	Level string // a built-in level's name, or ""
	Dice  fsm.Dice
	Scene string // in words, for those who cannot see it
}

func (g *Game) showStatus() {
	w := g.runner.world()
	status := Status{Dice: g.runner.dice(), Scene: g.screens.top().describe()}
	name := problem.Printable(w.Level.Title)
	if g.runner.backdrop {
		name = "A stealth game"
	} else if level.IsBuiltin(w.Level.Ref) {
		status.Level = w.Level.Ref
	}
	status.Title = "Cudgel · " + name + " · " + ui.ModeName(status.Dice.Mode)
	if status != g.status {
		g.status = status
		g.host.Show(status)
	}
}
