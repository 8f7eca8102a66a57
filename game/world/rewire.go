package world

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/level"
)

// Picks returns the number of changes that the player can still make.
func (w *World) Picks() int { return w.Level.Picks - len(w.rewirings) }

// Rewirings returns the changes that have been made, in order. The caller must not alter them.
func (w *World) Rewirings() []Rewiring { return w.rewirings }

// Rewired reports whether a mind has been changed.
func (w *World) Rewired(who Actor) bool {
	return slices.ContainsFunc(w.rewirings, func(r Rewiring) bool { return r.Who == who })
}

// WiringOf returns what the level allows the player to do to a mind.
func WiringOf(l *level.Level, who Actor) *level.Wiring {
	if who == TheLevel {
		return &l.AltarWiring
	}
	return l.WiringOf(int(who))
}

// Brain returns the brain of a soldier or of the level, with the changes that have been made to it.
func (w *World) Brain(who Actor) *brain.File {
	if i := w.changedIndex(who); i >= 0 {
		return w.changed[i].file
	}
	if who == TheLevel {
		return w.Cast.Script.File
	}
	return w.Role(int(who)).File
}

// Choices returns every change that the level permits to a mind as it is now, wherever the player is.
func (w *World) Choices(who Actor) (choices []Rewiring) {
	table, _ := w.Mind(who)
	wiring := WiringOf(w.Level, who)
	try := func(r Rewiring) {
		if r, err := r.Permit(table, wiring); err == nil {
			choices = append(choices, r)
		}
	}
	for _, rule := range table.Rules {
		for _, target := range rule.Targets {
			for _, state := range table.States {
				try(Rewiring{Who: who, Rule: rule.Label, Head: table.NameOf(target.State), To: state.Name})
			}
		}
		for _, offer := range wiring.Offers {
			try(Rewiring{Who: who, Rule: rule.Label, When: offer})
		}
	}
	return choices
}

// CanRewire says why the player cannot change a mind at this moment, if so.
func (w *World) CanRewire(who Actor) error {
	near := false
	w.eachUsable(func(u Usable) { near = near || u.Kind == UseMind && u.Who == who })
	switch {
	case w.Picks() <= 0:
		return errors.New("there is no pick left")
	case near:
		return nil
	case who == TheLevel:
		return errors.New("the player is not at an altar")
	}
	return errors.New("the player is not close behind him, or he is not unaware")
}

// Rewire spends a pick on a change, or else leaves the world as it was and says why.
// Only that one mind changes. It stays in its state.
func (w *World) Rewire(r Rewiring) error {
	if err := w.CanRewire(r.Who); err != nil {
		return err
	}
	table, _ := w.Mind(r.Who)
	r, err := r.Permit(table, WiringOf(w.Level, r.Who))
	if err != nil {
		return err
	}
	all := append(slices.Clip(w.rewirings), r)
	mind, err := w.change(r.Who, w.Cast, all)
	if err != nil {
		return fmt.Errorf("the brain would not run: %w", err)
	}
	others := slices.DeleteFunc(slices.Clone(w.changed), func(c changedMind) bool { return c.who == r.Who })
	w.rewirings = all
	w.recast(w.Cast, append(others, mind))
	event := Event{Kind: Rewired, Who: r.Who, By: ThePlayer, Pos: w.Player.Pos, Text: r.String()}
	if r.Who != TheLevel {
		event.Pos = w.Squad.Guard(int(r.Who)).Pos
	}
	w.events = append(w.events, event)
	return nil
}
