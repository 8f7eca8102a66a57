package trial

import (
	"fmt"
	"maps"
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

// words says the deed so that it can follow "did not". For Stops, that is the action which he is to stop.
func (d Deed) words(w *world.World, who world.Actor) string {
	switch d.Verb {
	case Reaches:
		return fmt.Sprintf("reach “%s”", d.Name)
	case Sends:
		return fmt.Sprintf("send the signal “%s”", d.Name)
	}
	actions := guard.Vocabulary().Actions
	action := actions[slices.IndexFunc(actions, func(a fsm.Action[guard.Guard]) bool { return a.Name == d.Name })]
	return infinitive(action.Words(d.area(w.Squad.Guard(int(who)).Brain().Table)))
}

// area names the place to which a brain sends him with the action, if there is only one.
func (d Deed) area(table *fsm.Table) string {
	areas := map[string]bool{}
	for _, state := range table.States {
		for _, call := range state.Do {
			if strings.EqualFold(call.Action, d.Name) {
				areas[call.Arg] = true
			}
		}
	}
	if len(areas) != 1 {
		return "any place"
	}
	return "“" + slices.Collect(maps.Keys(areas))[0] + "”"
}

// infinitive turns "runs away" into "run away", and "flinches" into "flinch".
func infinitive(phrase string) string {
	words := strings.Fields(phrase)
	ending := "s"
	if strings.HasSuffix(words[0], "ches") {
		ending = "es"
	}
	words[0] = strings.TrimSuffix(words[0], ending)
	return strings.Join(words, " ")
}
