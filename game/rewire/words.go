package rewire

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// offerWords says a condition that the level offers, as the label of an arrow would.
func offerWords(text string, table *fsm.Table) string {
	offer, _ := world.ParseOffer(text, table) // it is permitted
	if offer.After.Min > 0 {
		return "after " + fsm.Figure(offer.After.Min.Seconds()) + " s"
	}
	return offer.Term.Caption()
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
