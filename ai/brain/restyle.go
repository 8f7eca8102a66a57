package brain

import (
	"math"
	"strings"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// restyle returns a key's new value in the form in which its author wrote the old one.
func restyle(key string, old, v *yamledit.Node) *yamledit.Node {
	switch {
	case key == "chance" && old.Text != "" && !strings.ContainsAny(old.Text, "%/"):
		if odds, err := yamlread.Odds(v.Text); err == nil {
			return yamledit.Figure(rounded(odds))
		}
	case old.Kind != yamledit.Map || len(old.Entries) == 0:
	case key == "do" || key == "on_exit":
		return callsAsMap(v)
	case key == "to" && strings.HasSuffix(old.Entries[0].Value.Text, "%"):
		return asPercentages(v)
	case v.Kind == yamledit.Map && key != "to":
		return withOldFigures(old, v)
	}
	return v
}

// callsAsMap writes [{open: gate}, {show: Run}] as {open: gate, show: Run}, if it can.
func callsAsMap(calls *yamledit.Node) *yamledit.Node {
	var pairs []*yamledit.Entry
	var actions []string
	for _, item := range calls.Entries {
		if item.Value.Kind != yamledit.Map || among(item.Value.Entries[0].Name(), actions) {
			return calls
		}
		call := item.Value.Entries[0]
		pairs, actions = append(pairs, yamledit.Pair(call.Name(), call.Value)), append(actions, call.Name())
	}
	if len(pairs) == 0 {
		return calls
	}
	return yamledit.NewMap(pairs...)
}

func asPercentages(weights *yamledit.Node) *yamledit.Node {
	total := 0.0
	for _, pair := range weights.Pairs() {
		weight, _ := yamlread.Number(pair.Value.Text)
		total += weight
	}
	if math.Abs(total-100) > percentRounding {
		return weights
	}
	return yamledit.NewMap(mapped(weights.Entries, func(e *yamledit.Entry) *yamledit.Entry {
		return yamledit.Pair(e.Name(), yamledit.Figure(e.Value.Text+"%"))
	})...)
}

// withOldFigures keeps such figures as "true" and "80/s" where their value stays.
func withOldFigures(old, amounts *yamledit.Node) *yamledit.Node {
	return yamledit.NewMap(mapped(amounts.Entries, func(e *yamledit.Entry) *yamledit.Entry {
		was := old.Get(e.Name())
		if was != nil {
			if n, err := value(withoutPerSecond(was.Text)); err == nil && decimal(n) == e.Value.Text {
				return yamledit.Pair(e.Name(), yamledit.Figure(was.Text))
			}
		}
		return yamledit.Pair(e.Name(), e.Value)
	})...)
}

// restylePlace keeps the form {x: 120, y: 40}.
func restylePlace(old, xy *yamledit.Node) *yamledit.Node {
	if old.Find("x") == nil || old.Find("y") == nil {
		return xy
	}
	return yamledit.NewMap(mapped(old.Entries, func(e *yamledit.Entry) *yamledit.Entry {
		if strings.EqualFold(e.Name(), "x") {
			return yamledit.Pair(e.Name(), xy.Entries[0].Value)
		}
		return yamledit.Pair(e.Name(), xy.Entries[1].Value)
	})...)
}
