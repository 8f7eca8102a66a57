package brain

import (
	"fmt"
	"math"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/yamlread"
)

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

const percentRounding = 1 // three times 33% will do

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
	if percents > 0 && percents < len(all) {
		v.Errorf("some of these weights are percentages and some are not; write them all alike")
	} else if percents > 0 && math.Abs(total-100) > percentRounding {
		v.Errorf("these weights add up to %.6g%%, not 100%%", total)
	}
	return all
}

func calls(v yamlread.Value, key string, places fsm.Places) (all []fsm.Call) {
	add := func(action yamlread.Value, arg string) {
		all = append(all, fsm.Call{Action: action.Text(), Arg: arg})
		places[fsm.Part{Key: key, Name: action.Text()}] = action.Place()
	}
	for _, item := range v.List() {
		if !item.IsMap() {
			add(item, "")
			continue
		}
		for _, pair := range item.Pairs() {
			if pair.Value.IsEmpty() {
				add(pair.Key, "")
			}
			for _, arg := range pair.Value.List() {
				add(pair.Key, arg.Text())
			}
		}
	}
	return all
}

// texts reads a list of names, and notes where each stands.
func texts(v yamlread.Value, key string, places fsm.Places) (all []string) {
	for _, item := range v.List() {
		all = append(all, item.Text())
		places[fsm.Part{Key: key, Name: item.Text()}] = item.Place()
	}
	return all
}

// value reads a number. A variable that is used as a flag may be true or false.
func value(text string) (float64, error) {
	n, err := yamlread.Number(text)
	if yes, notBool := yamlread.Bool(text); err != nil && notBool == nil {
		if yes {
			return 1, nil
		}
		return 0, nil
	}
	return n, err
}

func rate(text string) (float64, error) { return yamlread.Number(withoutPerSecond(text)) }

// amounts reads the figures of a set, an add or a rate.
func amounts(v yamlread.Value, key string, places fsm.Places, read func(string) (float64, error)) (all []fsm.Amount) {
	for _, item := range v.List() {
		if !item.IsMap() {
			item.Errorf("%q needs a variable and a number, such as {noises: 1}", key)
			continue
		}
		for _, pair := range item.Pairs() {
			if pair.Value.IsEmpty() {
				pair.Key.Errorf("%q needs a number, after a colon and a space, such as {noises: 1}", pair.Key.Text())
				continue
			}
			all = append(all, fsm.Amount{Var: pair.Key.Text(), Value: yamlread.Read(pair.Value, read)})
			places[fsm.Part{Key: key, Name: pair.Key.Text()}] = pair.Key.Place()
		}
	}
	return all
}

func withoutPerSecond(text string) string {
	return strings.TrimSuffix(strings.TrimSuffix(text, "/s"), "/S")
}
