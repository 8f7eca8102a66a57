package workshop

import (
	"errors"

	"github.com/cudgel/cudgel/game/session"
)

// SetOdds moves the slider of a die, by an edit of its brain's text.
func (w *Workshop) SetOdds(die session.Die, odds float64) error {
	b := w.Brain(die.Count.Role)
	if !b.shown().good() {
		return errors.New("the text of this brain has errors; mend them in the workbench first")
	}
	document, _ := b.Document()
	rule, _ := document.Rule(die.Rule)
	next, err := document.SetRule(die.Rule, die.Moved(rule, odds))
	if err != nil {
		return err
	}
	b.Set(next.Text(), 0)
	return b.refusal.Err()
}
