package session

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// RewiringWords says what a change that has been made to a world does.
func RewiringWords(w *world.World, change world.Rewiring) string {
	table, _ := w.Mind(change.Who)
	i := slices.IndexFunc(table.Rules, func(r fsm.Transition) bool { return r.Label == change.Rule })
	if i < 0 { // the brain has been edited since
		return ""
	}
	rule, he := &table.Rules[i], Pronoun(change.Who)
	when := rule.Words(fsm.Present)
	switch from := sources(table, rule); {
	case change.To == from:
		return fmt.Sprintf("When %s, %s will now begin %s again.", when, he, from)
	case change.To != "":
		return fmt.Sprintf("When %s, %s will now go from %s to %s.", when, he, from, change.To)
	}
	return fmt.Sprintf("%s will now %s when %s.", Capital(he), deed(table, rule), when)
}

// RuleWords says what a rule does as it is.
func RuleWords(who world.Actor, table *fsm.Table, rule *fsm.Transition) string {
	return fmt.Sprintf("When %s, %s will %s.", rule.Words(fsm.Present), Pronoun(who), deed(table, rule))
}

// WaitWords says all that must be so for a rule to fire.
func WaitWords(who world.Actor, table *fsm.Table, rule *fsm.Transition) string {
	from := sources(table, rule)
	switch {
	case len(rule.Terms) == 0 && rule.After.Min > 0:
		return fmt.Sprintf("%s has stayed in %s for %s s", Pronoun(who), from, fsm.Figure(rule.After.Min.Seconds()))
	case rule.FromAny:
		return rule.Words(fsm.Present)
	}
	return fmt.Sprintf("%s, while %s is in %s", rule.Words(fsm.Present), Pronoun(who), from)
}

func deed(table *fsm.Table, rule *fsm.Transition) string {
	if rule.IsReaction() {
		return "react in " + sources(table, rule)
	}
	var heads []string
	for _, target := range rule.Targets {
		heads = append(heads, table.NameOf(target.State))
	}
	return "go from " + sources(table, rule) + " to " + List(heads, "or")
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
	return List(names, "or")
}

// List joins names with a word, as in "Walk, Turn or Search".
func List(names []string, word string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " " + word + " " + names[last]
}

// Pronoun returns "he" or "it".
func Pronoun(who world.Actor) string {
	if who == world.TheLevel {
		return "it"
	}
	return "he"
}

// Capital returns some of the game's own words, which are English, with a capital first letter.
func Capital(words string) string {
	_, size := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:size]) + words[size:]
}
