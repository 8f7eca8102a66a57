package brain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

func (f *File) applyRules(items []yamlread.Value) {
	changed := map[int]bool{} // a second rule with one id is a fault, not a second change
	type move struct {
		rule   problem.Place
		before yamlread.Value
	}
	var moves []move
	for _, item := range items {
		if !item.IsMap() {
			item.Errorf("expected a rule here, such as {from: Walk, when: sees_enemy, to: Chase}")
			continue
		}
		fields := item.Fields("id", "from", "when", "after", "for", "to", "history", "chance", "retry", "on_miss",
			"set", "add", "rate", "every", "send", "reveal", "say", "before")
		id := fields["id"].Text()
		i := f.rule(id)
		if i < 0 && id != "" && fields["from"].IsEmpty() && len(f.Lineage) > 1 {
			if _, near := problem.Closest(id, f.ruleIDs()); near {
				fields["id"].Errorf("%s", problem.Unknown("rule", id, f.ruleIDs()))
				continue
			}
		}
		if i < 0 || changed[i] {
			i = len(f.Rules)
			f.Rules = append(f.Rules, fsm.Rule{ID: id, Places: fsm.Places{}})
		}
		changed[i] = true
		f.Rules[i].Places[fsm.Part{}] = item.Place()
		applyRule(&f.Rules[i], fields)
		if before, ok := fields["before"]; ok {
			moves = append(moves, move{item.Place(), before})
		}
	}
	for _, m := range moves {
		f.moveRule(slices.IndexFunc(f.Rules, func(r fsm.Rule) bool { return r.Places[fsm.Part{}] == m.rule }), m.before)
	}
}

// rule returns the index of the rule with an id, or -1.
func (f *File) rule(id string) int {
	return slices.IndexFunc(f.Rules, func(r fsm.Rule) bool { return id != "" && strings.EqualFold(r.ID, id) })
}

func (f *File) ruleIDs() (ids []string) {
	for _, rule := range f.Rules {
		if rule.ID != "" {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}

func (f *File) moveRule(from int, before yamlread.Value) {
	to := f.rule(before.Text())
	if to < 0 {
		before.Errorf("%s", problem.Unknown("rule", before.Text(), f.ruleIDs()))
		return
	}
	if to > from {
		to--
	}
	rule := f.Rules[from]
	f.Rules = slices.Insert(slices.Delete(f.Rules, from, from+1), to, rule)
}

func applyRule(rule *fsm.Rule, fields map[string]yamlread.Value) {
	chance := func() *fsm.Chance {
		if rule.Chance == nil {
			rule.Chance = &fsm.Chance{Odds: 1}
		}
		return rule.Chance
	}
	for key, v := range fields {
		rule.Places[fsm.Part{Key: key}] = v.Place()
		switch key {
		case "from":
			rule.From = texts(v, key, rule.Places)
		case "when":
			rule.When = terms(v, rule.Places)
		case "after":
			rule.After = yamlread.Read(v, span)
		case "to":
			rule.To = outcomes(v, rule.Places)
		case "for":
			rule.For = yamlread.Read(v, yamlread.Duration)
		case "history":
			rule.History = yamlread.Read(v, yamlread.Bool)
		case "set":
			rule.Set = amounts(v, key, rule.Places, value)
		case "add":
			rule.Add = amounts(v, key, rule.Places, yamlread.Number)
		case "rate":
			rule.Rate = amounts(v, key, rule.Places, rate)
		case "every":
			rule.Every = yamlread.Read(v, yamlread.Duration)
		case "send":
			rule.Send = texts(v, key, rule.Places)
		case "reveal":
			rule.Reveal = yamlread.Read(v, yamlread.Bool)
		case "say":
			rule.Say = texts(v, key, rule.Places)
		case "chance":
			chance().Odds = yamlread.Read(v, yamlread.Odds)
		case "retry":
			chance().Retry = yamlread.Read(v, yamlread.Duration)
		case "on_miss":
			chance().OnMiss = v.Text()
		}
	}
}

// checkChances runs last, since a chance may come from any ancestor.
func (f *File) checkChances() {
	for _, rule := range f.Rules {
		_, hasChance := rule.Places[fsm.Part{Key: "chance"}]
		for _, key := range []string{"retry", "on_miss"} {
			if at, ok := rule.Places[fsm.Part{Key: key}]; ok && !hasChance {
				f.Problems.Add(at.Errorf("%q means nothing without a \"chance\"", key))
			}
		}
	}
}

// nameTwins gives an id to each rule whose number is another's id, so that it
// has one label in the file and in the machine.
func (f *File) nameTwins() {
	var labels []string
	for i, rule := range f.Rules[:min(len(f.Rules), fsm.MaxRules)] {
		labels = append(labels, rule.LabelAfter(labels))
		if labels[i] != rule.Label(i) {
			f.Rules[i].ID = labels[i]
		}
	}
}

// terms also takes {in_area: hall} and {not: tired}, which is how YAML reads
// them with a colon.
func terms(v yamlread.Value, places fsm.Places) (all []string) {
	if v.IsEmpty() {
		v.Errorf(`"when" is empty; name a sense, or write [] for a rule that needs none`)
	}
	for _, item := range v.List() {
		if !item.IsMap() {
			all = append(all, texts(item, "when", places)...)
			continue
		}
		for _, pair := range item.Pairs() {
			text := pair.Key.Text() + " " + pair.Value.Text()
			all = append(all, text)
			places[fsm.Part{Key: "when", Name: text}] = pair.Key.Place()
		}
	}
	return all
}

func span(text string) (s fsm.Span, err error) {
	first, last, ranged := strings.Cut(text, "..")
	if strings.Contains(text, "...") || strings.ContainsAny(strings.TrimPrefix(text, "-"), "-–") {
		return fsm.Span{}, fmt.Errorf("%q is not a range; write it like 0.2s..0.9s", text)
	}
	if !ranged {
		last = first
	}
	if s.Max, err = yamlread.Duration(last); err != nil {
		return fsm.Span{}, err
	}
	if _, err := yamlread.Number(first); err == nil {
		first += strings.TrimLeft(last, "0123456789. ") // in 200..900ms, both are milliseconds
	}
	if s.Min, err = yamlread.Duration(first); err != nil {
		return fsm.Span{}, err
	}
	if s.Min > s.Max {
		return fsm.Span{}, fmt.Errorf("the range %s runs backwards; put the shorter time first", text)
	}
	return s, nil
}

func outcomes(v yamlread.Value, places fsm.Places) (all []fsm.Outcome) {
	if !v.IsMap() {
		states := texts(v, "to", places)
		if len(states) > 1 {
			v.Errorf("several states need weights; write {%s: 50, %s: 50}", states[0], states[1])
		}
		for _, state := range states {
			all = append(all, fsm.To(state)...)
		}
		return all
	}
	percents, total := 0, 0.0
	for _, pair := range v.Pairs() {
		weight := yamlread.Read(pair.Value, func(text string) (float64, error) {
			figure, percent := strings.CutSuffix(text, "%")
			if percent {
				percents++
			}
			if weight, err := yamlread.Number(figure); err == nil {
				return weight, nil
			}
			return 1, fmt.Errorf("the weight of %q is %q; write a number, such as 50", pair.Key.Text(), text)
		})
		total += weight
		all = append(all, fsm.Outcome{State: pair.Key.Text(), Weight: weight})
		places[fsm.Part{Key: "to", Name: pair.Key.Text()}] = pair.Key.Place()
	}
	const rounding = 1 // three times 33% will do
	if percents > 0 && percents < len(all) {
		v.Errorf("some of these weights are percentages and some are not; write them all alike")
	} else if percents > 0 && math.Abs(total-100) > rounding {
		v.Errorf("these weights add up to %.6g%%, not 100%%", total)
	}
	return all
}
