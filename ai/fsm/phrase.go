package fsm

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/cudgel/cudgel/ai/internal/enum"
)

// Phrase says a sense in plain words. Yes and No are clauses, such as "he [sees/saw] the
// enemy" and "he [does/did] not see the enemy": brackets hold the present and the past.
// Figure is a noun to compare, such as "his health"; a figure's Yes means "above 0". In
// each, NAME stands for the argument. What is left empty is made from the sense's name.
type Phrase struct{ Yes, No, Figure string }

// Tense says whether words tell of what holds, or of what held.
type Tense uint8

// The tenses.
const (
	Present Tense = iota
	Past
)

func (t Tense) String() string { return enum.Name(t, "present", "past") }

var tenses = regexp.MustCompile(`\[([^/\]]*)/([^\]]*)\]`)

func (t Tense) apply(text string) string {
	return tenses.ReplaceAllString(text, [...]string{Present: "$1", Past: "$2"}[t])
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

var comparisonWords = map[comparison]struct{ words, sign string }{
	below: {"under", "<"}, below | equal: {"at most", "≤"}, equal: {"exactly", "="},
	above: {"over", ">"}, above | equal: {"at least", "≥"}, below | above: {"not", "≠"},
}

// Words says the term as a clause, such as "he does not see the enemy".
func (t Term) Words(tense Tense) string {
	if t.isYesOrNo() {
		return t.clause(tense)
	}
	return withArgument(cmp.Or(t.phrase.Figure, spaced(t.Sense)+" "+argument), t.written) + tense.apply(" [is/was] ") + comparisonWords[t.wanted()].words + " " + exactly(t.Figure)
}

// Caption is Words in little room, such as "sees the enemy" or "noises ≥ 3".
func (t Term) Caption() string {
	if t.isYesOrNo() {
		return strings.TrimPrefix(t.clause(Present), "he ")
	}
	return strings.TrimSpace(spaced(t.Sense)+" "+t.written) + " " + comparisonWords[t.wanted()].sign + " " + exactly(t.Figure)
}

func (t Term) isYesOrNo() bool {
	return t.compare == 0 || t.compare == above && t.Figure == 0 && t.phrase.Yes != ""
}

func (t Term) wanted() comparison {
	if t.Negated {
		return (below | equal | above) &^ t.compare
	}
	return t.compare
}

func (t Term) clause(tense Tense) string {
	yes := cmp.Or(t.phrase.Yes, spaced(t.Sense)+" "+argument)
	if t.Negated {
		return withArgument(tense.apply(cmp.Or(t.phrase.No, "not "+yes)), t.written)
	}
	return withArgument(tense.apply(yes), t.written)
}

const argument = "NAME"

func withArgument(phrase, arg string) string {
	return strings.TrimSpace(strings.Replace(phrase, argument, arg, 1))
}

// Words says when the rule fires, as a clause that can follow "when" or "because".
func (r *Transition) Words(tense Tense) string {
	parts := r.withTimer(names(r.Terms, func(t Term) string { return t.Words(tense) }), secondsWords)
	if r.latest > 0 {
		parts = append(parts, r.afterWords()+tense.apply(" [has/had] passed"))
	}
	return cmp.Or(strings.Join(parts, " and "), tense.apply("nothing [stops/stopped] it"))
}

// Caption is Words in little room, as on an arrow.
func (r *Transition) Caption() string {
	parts := r.withTimer(names(r.Terms, Term.Caption), secondsWords)
	if r.latest > 0 {
		parts = append(parts, "after "+r.afterWords())
	}
	return cmp.Or(strings.Join(parts, ", "), "at once")
}

// withTimer adds the rule's "for" to the last of its terms.
func (r *Transition) withTimer(parts []string, spell func(ticks int32) string) []string {
	if r.hold == 0 {
		return parts
	}
	if len(parts) == 0 {
		return []string{"for " + spell(r.hold)}
	}
	parts[len(parts)-1] += " for " + spell(r.hold)
	return parts
}

func (r *Transition) afterWords() string {
	if r.earliest < r.latest {
		return Figure(float64(r.earliest)/TickRate) + " to " + secondsWords(r.latest)
	}
	return secondsWords(r.latest)
}

func secondsWords(ticks int32) string { return Figure(float64(ticks)/TickRate) + " s" }

// Words says a call of the action, such as "runs to bell".
func (a *Action[T]) Words(arg string) string {
	return withArgument(cmp.Or(a.Phrase, spaced(a.Name)+" "+argument), arg)
}

// Doing says each of a state's own actions in plain words.
func (t *Table) Doing(state StateID) []string { return t.nodes[state].doing }
