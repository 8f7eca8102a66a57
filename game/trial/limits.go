package trial

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// Limits say what a brain may use. A list that is nil allows all, and so does a size of 0.
type Limits struct {
	Senses, Actions []string
	Features        []Feature
	Most            Size

	// Body lists the figures that a brain may change. If it is nil, it may change none.
	Body []string
}

func readLimits(v yamlread.Value) Limits {
	own, words := v.Fields(slices.Concat([]string{"senses", "actions", "features", "body"}, sizeKeys)...), guard.Vocabulary().Words()
	l := Limits{
		Senses: readNames[string](own, "senses", "sense", namesOf(words.Senses)), Actions: readNames[string](own, "actions", "action", namesOf(words.Actions)),
		Features: readNames[Feature](own, "features", "feature", featureNames()), Most: readSize(own),
	}
	all, err := yamlread.Bool(v.Peek("body"))
	if err != nil {
		l.Body = readNames[string](own, "body", "figure", guard.Figures())
	} else if all {
		l.Body = guard.Figures()
	}
	return l
}

// readNames returns nil only if the key is left out.
func readNames[Name ~string](own fields, key, what string, known []string) []Name {
	v, stated := own[key]
	if !stated {
		return nil
	}
	names := []Name{}
	for _, item := range v.List() {
		names = append(names, Name(yamlread.Read(item, oneOf(what, known))))
	}
	return names
}

func namesOf(words []fsm.Word) (names []string) {
	for _, word := range words {
		names = append(names, word.Name)
	}
	return names
}

// Has reports whether a brain may use a feature.
func (l Limits) Has(feature Feature) bool {
	return l.Features == nil || slices.Contains(l.Features, feature)
}

// Words returns those of some words that a brain may use.
func (l Limits) Words(all fsm.Words) fsm.Words {
	return fsm.Words{Senses: only(all.Senses, l.Senses), Actions: only(all.Actions, l.Actions)}
}

func only(words []fsm.Word, allowed []string) []fsm.Word {
	return slices.DeleteFunc(slices.Clone(words), func(w fsm.Word) bool { return allowed != nil && !slices.Contains(allowed, w.Name) })
}

// check returns, at its place, all that a brain may not use.
func (l Limits) check(file *brain.File, table *fsm.Table) error {
	words := guard.Vocabulary().Words()
	problems := l.Most.checkAsLimit(table, file.Places)
	refuse := func(what string, all []fsm.Word, allowed []string) {
		for _, word := range all {
			for _, at := range placesOf(word.Name, table) {
				if allowed != nil && !slices.Contains(allowed, word.Name) {
					problems.Add(at.Errorf("this trial does not allow the %s %q; it allows %s", what, word.Name, listed(allowed)))
				}
			}
		}
	}
	refuse("sense", words.Senses, l.Senses)
	refuse("action", words.Actions, l.Actions)
	for _, f := range features {
		at, used := f.usedIn(file, table)
		if used && !l.Has(f.name) {
			problems.Add(at.Errorf("this trial does not allow %s", f.words))
		}
	}
	return problems.Err()
}

func placesOf(word string, table *fsm.Table) (places []problem.Place) {
	for _, mention := range table.Mentions(word) {
		places = append(places, mention.At)
	}
	for _, rule := range table.Rules {
		if rule.Chance != nil && strings.EqualFold(rule.Chance.OnMiss, word) {
			places = append(places, rule.Places.Of("on_miss", ""))
		}
	}
	return places
}

func listed(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}
