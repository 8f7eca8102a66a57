package world

import (
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// Offer is a condition that a level offers: a term such as "not tired", or a time such as "after 5s".
type Offer struct {
	Term  fsm.Term
	After fsm.Span
}

// ParseOffer reads a condition as a rule of some table would have it.
func ParseOffer(text string, table *fsm.Table) (offer Offer, err error) {
	word, rest, _ := strings.Cut(text, " ")
	if !strings.EqualFold(word, "after") {
		offer.Term, err = table.Term(text)
		return offer, err
	}
	wait, err := yamlread.Duration(rest)
	if wait == 0 {
		err = fmt.Errorf(`%q needs a time that is more than 0, as in "after 5s"`, text)
	}
	return Offer{After: fsm.Span{Min: wait, Max: wait}}, err
}

func (o Offer) isThatOf(rule *fsm.Transition) bool {
	if o.After != (fsm.Span{}) {
		return rule.Terms == nil && rule.After.Min == o.After.Min && rule.After.Max <= o.After.Max
	}
	return len(rule.Terms) == 1 && rule.Terms[0].Text == o.Term.Text && rule.After == fsm.Span{} && rule.For == 0
}
