package workbench

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workshop"
)

func (l *levelBench) save() {
	where, err := l.own.Save()
	switch {
	case errors.Is(err, workshop.ErrNeedsName):
		l.askName("Save the brain", "It has no file of its own yet. What shall the file be called?")
	case errors.Is(err, workshop.ErrChangedOutside):
		reload := widget.Answer{Label: "Load the file", Give: func(string) error {
			l.own.Reload()
			return nil
		}}
		l.askName("Another program has changed the file", "Save your work under another name, or load the file. After loading, Undo brings your work back.", reload)
	default:
		l.report(where, err)
	}
}

func (l *levelBench) askName(title, text string, others ...widget.Answer) {
	save := widget.Answer{Label: "Save", Give: func(name string) error {
		where, err := l.own.SaveAs(name)
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("there is a file called %q already; choose another name", name)
		}
		if err == nil {
			l.game.Tell(where)
		}
		return err
	}}
	l.Kit.Ask(widget.Question{Title: title, Text: text, Typed: true, Start: l.own.SuggestedName(), Answers: append([]widget.Answer{save}, others...)})
}

func (l *levelBench) copyLink() {
	if err := l.workshop.CopyLink(); err != nil {
		l.game.Refuse(err)
	}
}

func (l *levelBench) reset() {
	l.own.Reset()
	l.game.Tell("This is the level’s own brain again. Undo brings yours back.")
}
