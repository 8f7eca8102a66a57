package brain

import (
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/yamlread"
)

func (r *rule) apply(fields map[string]yamlread.Value) {
	for _, key := range unset(fields["unset"], unsettableRuleKeys, r.Places) {
		r.unset(key)
		r.regain(key)
	}
	for key, v := range fields {
		r.Places[fsm.Part{Key: key}] = v.Place()
		r.set(key, v)
		r.regain(key)
	}
}

func (r *rule) regain(key string) {
	r.lost = without(r.lost, func(lost string) bool { return lost == key })
}

func (r *rule) set(key string, v yamlread.Value) {
	duration := func() time.Duration { return yamlread.Read(v, yamlread.Duration) }
	switch key {
	case "from":
		r.From = texts(v, key, r.Places)
	case "when":
		r.When = terms(v, r.Places)
	case "after":
		r.After = yamlread.Read(v, span)
	case "to":
		r.To = outcomes(v, r.Places)
	case "for":
		r.For = duration()
	case "history":
		r.History = yamlread.Read(v, yamlread.Bool)
	case "set":
		r.Set = amounts(v, key, r.Places, value)
	case "add":
		r.Add = amounts(v, key, r.Places, yamlread.Number)
	case "rate":
		r.Rate = amounts(v, key, r.Places, rate)
	case "every":
		r.Every = duration()
	case "send":
		r.Send = texts(v, key, r.Places)
	case "reveal":
		r.Reveal = yamlread.Read(v, yamlread.Bool)
	case "say":
		r.Say = texts(v, key, r.Places)
	case "chance":
		r.ownChance().Odds = yamlread.Read(v, yamlread.Odds)
	case "retry":
		r.ownChance().Retry = duration()
	case "on_miss":
		r.ownChance().OnMiss = v.Text()
	}
}

// ownChance returns a chance that the rule shares with no other model.
func (r *rule) ownChance() *fsm.Chance {
	chance := fsm.Chance{Odds: 1}
	if r.Chance != nil {
		chance = *r.Chance
	}
	r.Chance = &chance
	return r.Chance
}

func (r *rule) unset(key string) {
	switch key {
	case "id":
		r.ID = ""
	case "when":
		r.When = nil
	case "after":
		r.After = fsm.Span{}
	case "to":
		r.To = nil
	case "for":
		r.For = 0
	case "history":
		r.History = false
	case "set":
		r.Set = nil
	case "add":
		r.Add = nil
	case "rate":
		r.Rate = nil
	case "every":
		r.Every = 0
	case "send":
		r.Send = nil
	case "reveal":
		r.Reveal = false
	case "say":
		r.Say = nil
	case "chance":
		r.Chance = nil
		delete(r.Places, fsm.Part{Key: "retry"})
		delete(r.Places, fsm.Part{Key: "on_miss"})
	case "retry":
		if r.Chance != nil {
			r.ownChance().Retry = 0
		}
	case "on_miss":
		if r.Chance != nil {
			r.ownChance().OnMiss = ""
		}
	}
}
