package rewire

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// Sentence says what a change that has been made to a world does.
func Sentence(w *world.World, change world.Rewiring) string {
	table, _ := w.Mind(change.Who)
	i := slices.IndexFunc(table.Rules, func(r fsm.Transition) bool { return r.Label == change.Rule })
	if i < 0 { // the brain has been edited since
		return ""
	}
	rule, he := &table.Rules[i], pronoun(change.Who)
	when := rule.Words(fsm.Present)
	switch from := sources(table, rule); {
	case change.To == from:
		return fmt.Sprintf("When %s, %s will now begin %s again.", when, he, from)
	case change.To != "":
		return fmt.Sprintf("When %s, %s will now go from %s to %s.", when, he, from, change.To)
	}
	return fmt.Sprintf("%s will now %s when %s.", capital(he), deed(table, rule), when)
}

// ruleWords says what a rule does as it is.
func ruleWords(who world.Actor, table *fsm.Table, rule *fsm.Transition) string {
	return fmt.Sprintf("When %s, %s will %s.", rule.Words(fsm.Present), pronoun(who), deed(table, rule))
}

func deed(table *fsm.Table, rule *fsm.Transition) string {
	if rule.IsReaction() {
		return "react in " + sources(table, rule)
	}
	var heads []string
	for _, target := range rule.Targets {
		heads = append(heads, table.NameOf(target.State))
	}
	return "go from " + sources(table, rule) + " to " + strings.Join(heads, " or ")
}

func sources(table *fsm.Table, rule *fsm.Transition) string {
	const mostNamed = 3
	var names []string
	for _, source := range rule.Sources {
		names = append(names, table.NameOf(source))
	}
	switch {
	case rule.FromAny:
		return "any state"
	case len(names) > mostNamed:
		return fmt.Sprintf("any of %d states", len(names))
	}
	return strings.Join(names, " or ")
}

// offerWords says a condition that the level offers, as the label of an arrow would.
func offerWords(text string, table *fsm.Table) string {
	offer, _ := world.ParseOffer(text, table) // it is among the choices
	if offer.After.Min > 0 {
		return "after " + fsm.Figure(offer.After.Min.Seconds()) + " s"
	}
	return offer.Term.Caption()
}

func pronoun(who world.Actor) string {
	if who == world.TheLevel {
		return "it"
	}
	return "he"
}

// Name returns what the owner of a mind is called at the start of a sentence.
func Name(w *world.World, who world.Actor) string {
	if who == world.TheLevel {
		return "The level"
	}
	return w.Name(who)
}

func capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// newsOf says an event, if it matters to the player's plan.
func newsOf(w *world.World, e world.Event) string {
	switch {
	case e.Kind == world.Opened:
		return "a gate opens"
	case e.Kind == world.Shut:
		return "a gate shuts"
	case e.Kind == world.SwitchedOn && e.Switch == level.Plate:
		return "a plate is pressed"
	case e.Kind == world.Lit:
		return "a lamp is lit"
	case e.Kind == world.PutOut:
		return "a lamp goes out"
	case e.Kind == world.Shouted:
		return w.Name(e.Who) + " shouts"
	case e.Kind == world.Alarmed:
		return w.Name(e.Who) + " becomes alert"
	case e.Kind == world.Spawned:
		return w.Name(e.Who) + " comes in"
	case e.Kind == world.Hit && e.Who == world.ThePlayer:
		return "you are hit"
	case e.Kind == world.Died && e.Who != world.ThePlayer:
		return w.Name(e.Who) + " falls"
	case e.Kind == world.Judged:
		return "the level is " + w.Outcome.String()
	}
	return ""
}

// title says what a forecast shows.
func (f *forecast) title() string {
	span := fmt.Sprintf("the next %d s", forecastTicks/fsm.TickRate)
	if f.plain.Mode() == fsm.Randomized {
		span = "one possible future"
	}
	switch {
	case !f.done():
		return "Looking ahead…"
	case f.plain == f.made:
		return "Unchanged: " + span + ", if you hide"
	}
	return "Rewired: " + span + ", " + [...]string{hides: "if you hide", throws: "if you throw a pebble", isSeen: "if you are seen"}[f.supposed]
}

// verdict says what comes of a change.
func (f *forecast) verdict() string {
	const mostNews = 3
	if !f.done() {
		return ""
	}
	if !f.differs {
		return fmt.Sprintf("You would see no difference in the next %d s.", forecastTicks/fsm.TickRate)
	}
	words := [...]string{throws: "It matters only after a noise. ", isSeen: "It matters only once you are seen. "}[f.supposed]
	if news := f.consequences(); len(news) > 0 {
		words += "Then " + strings.Join(news[:min(len(news), mostNews)], ", ") + "."
	}
	return strings.TrimSpace(words)
}
