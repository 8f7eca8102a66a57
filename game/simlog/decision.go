package simlog

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// A decision is a transition, a reaction or a miss.
type decision struct {
	actorEvent
	From    string             `json:"from,omitempty"`
	To      string             `json:"to,omitempty"`
	Left    []string           `json:"left,omitempty"`
	Entered []string           `json:"entered,omitempty"`
	Rule    string             `json:"rule"`
	Roll    *float64           `json:"roll,omitempty"`
	Vars    map[string]float64 `json:"vars,omitempty"` // at the end of the tick
}

func decisionOf(w *world.World, e *world.Event) decision {
	names := func(states []fsm.StateID) (all []string) {
		for _, state := range states {
			all = append(all, e.Table.NameOf(state))
		}
		return all
	}
	d := decision{actorEvent: actorEventOf("reaction", w, e.Who, e.Pos), Rule: e.Decision.Rule.Label, Vars: varsOf(w, e.Who)}
	if e.Decision.Missed {
		d.Event = "miss"
	}
	if e.Decision.Moves() {
		d.Event, d.From, d.To = "transition", e.Table.NameOf(e.Decision.From), e.Table.NameOf(e.Decision.To)
		d.Left, d.Entered = names(e.Table.Left(e.Decision)), names(e.Table.Entered(e.Decision))
	}
	if roll := e.Roll(); roll.Thrown() {
		d.Roll = new(math.Floor(float64(roll)*1e6) / 1e6)
	}
	return d
}

func (d decision) words() string {
	what := fmt.Sprintf("%s → %s", d.From, d.To)
	switch d.Event {
	case "miss":
		what = "misses"
	case "reaction":
		what = "reacts"
	}
	what += " (" + d.Rule
	if d.Roll != nil {
		what += fmt.Sprintf(", rolled %.3f", *d.Roll)
	}
	return d.say(what + ")" + varWords(d.Vars))
}

func varsOf(w *world.World, who world.Actor) (vars map[string]float64) {
	if who == world.ThePlayer {
		return nil
	}
	table, mind := w.Mind(who)
	for i, v := range table.Vars {
		if vars == nil {
			vars = map[string]float64{}
		}
		vars[v.Name] = rounded(mind.Var(i))
	}
	return vars
}

func varWords(vars map[string]float64) string {
	var words strings.Builder
	for _, name := range slices.Sorted(maps.Keys(vars)) {
		fmt.Fprintf(&words, ", %s %s", name, fsm.Figure(vars[name]))
	}
	return words.String()
}
