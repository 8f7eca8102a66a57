package trial

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/world"
)

// Deed is something that a soldier does in a tick, and that a trial can look for.
type Deed struct {
	Verb Verb
	Name string // of the action, the area or the signal, in lower case
}

// Verb is a kind of deed.
type Verb uint8

// The verbs.
const (
	Does  Verb = iota // an action
	Stops             // an action: he is not doing it
	Reaches
	Sends
)

// verbs are in the order of their constants.
var verbs = []string{"does", "stops", "reaches", "sends"}

// doneBy reports whether somebody has done it in the last tick.
func (d Deed) doneBy(w *world.World, who world.Actor) bool {
	if who == world.ThePlayer {
		return w.Squad.InArea(d.Name, w.Player.Pos)
	}
	g := w.Squad.Guard(int(who))
	his := func(test func(e *world.Event) bool) bool {
		return slices.ContainsFunc(w.Events(), func(e world.Event) bool { return e.Who == who && test(&e) })
	}
	switch {
	case g.Dead:
		return false
	case d.Verb == Reaches:
		return w.Squad.InArea(d.Name, g.Pos)
	case d.Verb == Sends:
		return his(func(e *world.Event) bool { return e.Kind == world.Sent && e.Text == d.Name })
	}
	table := g.Brain().Table
	doing := slices.ContainsFunc(table.Path(g.Mind.State), func(id fsm.StateID) bool { return d.isAmong(table.States[id].Do) }) || his(d.followsFrom)
	return doing == (d.Verb == Does)
}

func (d Deed) isAmong(calls []fsm.Call) bool {
	return slices.ContainsFunc(calls, func(c fsm.Call) bool { return strings.EqualFold(c.Action, d.Name) })
}

// followsFrom reports whether a decision brings the action about, on leaving a state or after a miss.
func (d Deed) followsFrom(e *world.Event) bool {
	switch {
	case e.Kind != world.Decided:
		return false
	case e.Decision.Missed:
		return strings.EqualFold(e.Decision.Rule.Chance.OnMiss, d.Name)
	}
	return slices.ContainsFunc(e.Table.Left(e.Decision), func(id fsm.StateID) bool { return d.isAmong(e.Table.States[id].OnExit) })
}

// past says the deed as something that happened, without who did it.
func (d Deed) past() string {
	return fmt.Sprintf([...]string{Does: "began the action “%s”", Stops: "stopped the action “%s”", Reaches: "reached “%s”", Sends: "sent the signal “%s”"}[d.Verb], d.words())
}

// words gives an action as the workbench shows it.
func (d Deed) words() string {
	if d.Verb == Does || d.Verb == Stops {
		return phraseOf(d.Name)
	}
	return d.Name
}

func phraseOf(action string) string {
	for _, word := range guard.Vocabulary().Words().Actions {
		if word.Name == action {
			return strings.ReplaceAll(word.Phrase, "NAME", "…")
		}
	}
	return action
}
