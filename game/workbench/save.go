package workbench

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workshop"
)

func (w *Workbench) save() {
	where, err := w.brain.Save()
	switch {
	case errors.Is(err, workshop.ErrNeedsName):
		w.askName("Save the brain", "It has no file of its own yet. What shall the file be called?")
	case errors.Is(err, workshop.ErrChangedOutside):
		reload := widget.Answer{Label: "Load the file", Give: func(string) error {
			w.brain.Reload()
			return nil
		}}
		w.askName("Another program has changed the file", "Save your work under another name, or load the file. After loading, Undo brings your work back.", reload)
	default:
		w.report(where, err)
	}
}

func (w *Workbench) askName(title, text string, others ...widget.Answer) {
	save := widget.Answer{Label: "Save", Give: func(name string) error {
		where, err := w.brain.SaveAs(name)
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("there is a file called %q already; choose another name", name)
		}
		if err == nil {
			w.game.Tell(where)
		}
		return err
	}}
	w.Kit.Ask(widget.Question{Title: title, Text: text, Typed: true, Start: w.brain.SuggestedName(), Answers: append([]widget.Answer{save}, others...)})
}

func (w *Workbench) report(news string, err error) {
	if err != nil {
		w.game.Refuse(err)
	} else {
		w.game.Tell(news)
	}
}

func (w *Workbench) copyLink() {
	if err := w.shop.CopyLink(); err != nil {
		w.game.Refuse(err)
	}
}

func (w *Workbench) reset() {
	w.brain.Reset()
	w.game.Tell("This is the level’s own brain again. Undo brings yours back.")
}
