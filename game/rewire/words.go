package rewire

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// offerWords says a condition that the level offers, as the label of an arrow would.
func offerWords(text string, table *fsm.Table) string {
	offer, _ := world.ParseOffer(text, table) // it is among the choices
	if offer.After.Min > 0 {
		return "after " + fsm.Figure(offer.After.Min.Seconds()) + " s"
	}
	return offer.Term.Caption()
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
func (f *forecast) title(s supposition) string {
	span := fmt.Sprintf("the next %d s", forecastTicks/fsm.TickRate)
	if f.plain.Mode() == fsm.Randomized {
		span = "one possible future"
	}
	if f.plain == f.made {
		return "Unchanged: " + span + ", if you hide"
	}
	return "Rewired: " + span + ", " + [...]string{hides: "if you hide", throws: "if you throw a pebble", isSeen: "if you are seen"}[s]
}

// verdict says what comes of a change.
func (f *forecast) verdict() string {
	const mostSaid = 3
	if !f.done() {
		return "Looking ahead…"
	}
	if !f.differs {
		return fmt.Sprintf("No difference in these %d s. It may matter later.", forecastTicks/fsm.TickRate)
	}
	words := [...]string{throws: "For now it matters only after a noise. ", isSeen: "For now it matters only if you are seen. "}[f.supposed]
	if news := f.consequences(); len(news) > 0 {
		words += "Then " + session.List(news[:min(len(news), mostSaid)], "and") + "."
	}
	return cmp.Or(strings.TrimSpace(words), "The map shows what comes of it.")
}
