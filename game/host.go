package game

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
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
	w := g.session.World()
	status := Status{Dice: w.Squad.Dice(), Scene: g.describe()}
	name := problem.Printable(w.Level.Title)
	if g.scene.Title {
		status.Dice = g.start.Dice
		name = "A stealth game"
	} else if level.IsBuiltin(w.Level.Ref) {
		status.Level = w.Level.Ref
	}
	status.Title = "Cudgel · " + name + " · " + ui.ModeName(status.Dice.Mode)
	if status != g.shown {
		g.shown = status
		g.host.Show(status)
	}
}

func (g *Game) describe() string {
	switch s := g.session; {
	case g.scene.Title:
		return "Title screen. Press any key."
	case g.scene.Menu != nil:
		item := g.scene.Menu.Items[g.scene.Menu.Selected]
		if item.Value != nil {
			item.Label += ": " + item.Value()
		}
		return "Menu: " + g.scene.Menu.Title + ". " + item.Label + "."
	case s.World().Outcome == world.Lost:
		return "They got you."
	case g.scene.Unfocused || s.Paused:
		return "Paused."
	case s.Inspected == world.ThePlayer:
		return s.World().Objective()
	default:
		table, mind := s.World().Mind(s.Inspected)
		return fmt.Sprintf("%s. %s is in %s.", s.World().Objective(), s.World().Name(s.Inspected), table.States[mind.State].Name)
	}
}

func (g *Game) showBrains(fresh bool) {
	editor, ok := g.host.(Editor)
	if !ok {
		return
	}
	var brains []BrainText
	cast := g.session.World().Cast
	for _, role := range cast.Roles {
		brains = append(brains, BrainText{role.Name, role.Name, string(role.File.Text)})
	}
	if file := cast.Script.File; file != nil {
		brains = append(brains, BrainText{replay.TheLevel, replay.TheLevel + g.level().Ref, string(file.Text)})
	}
	editor.ShowBrains(brains, fresh)
}

// EditBrain gives a role the brain in a text, and returns its problems. If any
// is an error, the old brain runs on.
func (g *Game) EditBrain(role, text string) problem.List {
	stage := g.session.Run.Stage
	draft := role + ".draft" // beside the file that it replaces, for what it extends
	if role == replay.TheLevel {
		draft = stage.Level.Script.Ref + ".draft"
	}
	ref := draft
	if own := g.session.Run.OriginalBrain(role); own != nil && string(own.Text) == text { // so that undoing an edit brings the medals back
		ref = own.Lineage[0]
	}
	edit, err := replay.NewBrain(role, ref, func(path string) ([]byte, error) {
		if path == draft {
			return []byte(text), nil
		}
		return stage.Files.Read(path)
	})
	if err == nil {
		err = g.session.Edit(edit)
	}
	problems := problem.From(err, problem.Place{File: draft})
	if err == nil {
		cast := g.session.World().Cast
		problems = slices.Concat(cast.Warnings(), slices.DeleteFunc(cast.Overridden(stage.Level), func(p problem.Problem) bool { return p.File != draft }))
	}
	for i := range problems {
		if problems[i].File == draft {
			problems[i].File = ""
		}
	}
	return problems
}
