package brain

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/internal/yamledit"
	"github.com/cudgel/cudgel/ai/problem"
)

// A spelling holds the value of each key as an editor would write it. A key that
// needs no writing is left out. Two parts mean the same if they are spelt the same.
type spelling map[string]*yamledit.Node

func (s spelling) put(key string, value *yamledit.Node) {
	if value != nil {
		s[key] = value
	}
}

func (s *state) spell() spelling {
	keys := spelling{}
	if s == nil {
		return keys
	}
	keys.put("do", spellList(s.Do, spellCall))
	keys.put("on_exit", spellList(s.OnExit, spellCall))
	if s.Alert || s.NotAlert {
		keys.put("alert", yamledit.Figure(strconv.FormatBool(!s.NotAlert)))
	}
	if s.Color != (color.RGBA{}) {
		keys.put("color", yamledit.Text(fmt.Sprintf("#%02x%02x%02x", s.Color.R, s.Color.G, s.Color.B)))
	}
	keys.put("sign", spellText(s.Sign))
	keys.put("say", spellList(s.Say, spellItem))
	keys.put("goal", spellText(s.Goal))
	return keys
}

func (v *variable) spell() spelling {
	keys := spelling{}
	if v == nil {
		return keys
	}
	if v.hasStart {
		keys.put("start", spellNumber(v.Start))
	}
	if v.Min != -fsm.MaxValue {
		keys.put("min", spellNumber(v.Min))
	}
	if v.Max != fsm.MaxValue {
		keys.put("max", spellNumber(v.Max))
	}
	return keys
}

// spell leaves out the id, which says which rule it is rather than what it does.
func (r *rule) spell() spelling {
	keys := spelling{}
	if r == nil {
		return keys
	}
	keys.put("from", spellList(r.From, spellItem))
	keys.put("when", spellList(r.When, spellItem))
	keys.put("after", spellSpan(r.After))
	keys.put("for", spellTime(r.For))
	keys.put("set", spellAmounts(r.Set))
	keys.put("add", spellAmounts(r.Add))
	keys.put("rate", spellAmounts(r.Rate))
	keys.put("send", spellList(r.Send, spellItem))
	keys.put("reveal", spellFlag(r.Reveal))
	keys.put("every", spellTime(r.Every))
	keys.put("to", spellOutcomes(r.To))
	keys.put("history", spellFlag(r.History))
	if r.Chance != nil {
		keys.put("chance", yamledit.Figure(rounded(r.Chance.Odds*100)+"%"))
		keys.put("retry", spellTime(r.Chance.Retry))
		keys.put("on_miss", spellText(r.Chance.OnMiss))
	}
	keys.put("say", spellList(r.Say, spellItem))
	return keys
}

func spellSettings(settings []Setting) spelling {
	keys := spelling{}
	for _, s := range settings {
		keys[problem.Fold(s.Name)] = yamledit.Figure(s.Value)
	}
	return keys
}

func (s *state) spellPlace() *yamledit.Node {
	return yamledit.NewList(spellNumber(s.place.X), spellNumber(s.place.Y))
}

func spellItem(text string) *yamledit.Node { return yamledit.Text(strings.TrimSpace(text)) }

func spellText(text string) *yamledit.Node {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return spellItem(text)
}

func spellList[T any](items []T, spell func(T) *yamledit.Node) *yamledit.Node {
	if len(items) == 0 {
		return nil
	}
	return yamledit.OneOrList(mapped(items, spell)...)
}

func spellCall(call fsm.Call) *yamledit.Node {
	arg := spellText(call.Arg)
	if arg != nil {
		return yamledit.NewMap(yamledit.Pair(strings.TrimSpace(call.Action), arg))
	}
	return spellItem(call.Action)
}

func spellFlag(flag bool) *yamledit.Node {
	if !flag {
		return nil
	}
	return yamledit.Figure("true")
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// rounded hides the error that multiplying leaves in the last digits.
func rounded(n float64) string {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 12, 64), 64)
	return decimal(n)
}

func spellNumber(n float64) *yamledit.Node { return yamledit.Figure(decimal(n)) }

func seconds(d time.Duration) string { return decimal(float64(d)/float64(time.Second)) + "s" }

func spellTime(d time.Duration) *yamledit.Node {
	if d == 0 {
		return nil
	}
	return yamledit.Figure(seconds(d))
}

func spellSpan(s fsm.Span) *yamledit.Node {
	if cmp.Or(s.Max, s.Min) == s.Min {
		return spellTime(s.Min)
	}
	return yamledit.Figure(seconds(s.Min) + ".." + seconds(s.Max))
}

func spellAmounts(amounts []fsm.Amount) *yamledit.Node {
	if len(amounts) == 0 {
		return nil
	}
	return yamledit.NewMap(mapped(amounts, func(a fsm.Amount) *yamledit.Entry { return yamledit.Pair(a.Var, spellNumber(a.Value)) })...)
}

func spellOutcomes(outcomes []fsm.Outcome) *yamledit.Node {
	if len(outcomes) == 0 || len(outcomes) == 1 && outcomes[0].Weight > 0 {
		return spellList(outcomes, func(o fsm.Outcome) *yamledit.Node { return spellItem(o.State) })
	}
	return yamledit.NewMap(mapped(outcomes, func(o fsm.Outcome) *yamledit.Entry { return yamledit.Pair(o.State, spellNumber(o.Weight)) })...)
}
