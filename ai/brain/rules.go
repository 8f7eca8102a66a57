package brain

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// ruleKeys are in the order in which an editor writes them.
var ruleKeys = []string{"id", "was", "before", "unset", "from", "when", "after", "for", "set", "add", "rate", "send", "reveal", "every",
	"to", "history", "chance", "retry", "on_miss", "say"}

var unsettableRuleKeys = without(ruleKeys, func(key string) bool { return among(key, []string{"was", "before", "unset", "from"}) })

func (r *reader) applyRules(items []yamlread.Value) {
	fields := make([]map[string]yamlread.Value, len(items))
	for i, item := range items {
		if item.IsMap() {
			fields[i] = item.Fields(ruleKeys...)
		} else {
			item.Errorf("expected a rule here, such as {from: Walk, when: sees_enemy, to: Chase}")
		}
	}
	r.claimRules(fields)
	var last []int // the items that follow all inherited rules
	for i, item := range items {
		if fields[i] == nil {
			continue
		}
		changed := r.ruleFor(i+1, fields[i])
		if changed == nil {
			continue
		}
		changed.Places[fsm.Part{}] = item.Place()
		changed.apply(fields[i])
		if before, ok := fields[i]["before"]; changed.number == 0 || ok && isEmptyList(before) {
			last = append(last, i+1)
		}
	}
	r.orderRules(last, fields)
}

// claimRules gives each item with a "was" its inherited rule. The ids change only
// when all are found, so that two rules can swap theirs.
func (r *reader) claimRules(fields []map[string]yamlread.Value) {
	for i := range fields {
		was, ok := fields[i]["was"]
		if !ok {
			continue
		}
		switch at := r.ruleOrNumber(was.Text()); {
		case at < 0:
			was.Errorf("%s", problem.Unknown("inherited rule", was.Text(), r.ruleIDs()))
		case r.rules[at].item != 0:
			was.Errorf("the rule %q is changed twice; keep one of the changes", was.Text())
		default:
			r.rules[at].item = i + 1
		}
	}
	for i := range r.rules {
		if claimed := &r.rules[i]; claimed.item != 0 {
			if id, ok := fields[claimed.item-1]["id"]; ok {
				claimed.ID = id.Text()
			} else if slices.Contains(unset(fields[claimed.item-1]["unset"], unsettableRuleKeys, nil), "id") {
				claimed.ID = ""
			}
		}
	}
}

func (m *model) ruleOfItem(item int) int {
	return slices.IndexFunc(m.rules, func(r rule) bool { return r.item == item })
}

// ruleFor returns the rule that an item changes, or a new one, or nil if the item is a mistake.
func (r *reader) ruleFor(item int, fields map[string]yamlread.Value) *rule {
	if _, ok := fields["was"]; ok {
		return find(r.rules, func(r *rule) bool { return r.item == item })
	}
	id := fields["id"].Text()
	i := r.rule(id)
	if i < 0 && id != "" && fields["from"].IsEmpty() && len(r.lineage) > 1 {
		if _, near := problem.Closest(id, r.ruleIDs()); near {
			fields["id"].Errorf("%s", problem.Unknown("rule", id, r.ruleIDs()))
			return nil
		}
	}
	if i < 0 || r.rules[i].item != 0 { // a second rule with one id is a fault, not a second change
		i = len(r.rules)
		r.rules = append(r.rules, rule{Rule: fsm.Rule{ID: id, Places: fsm.Places{}}})
	}
	r.rules[i].item = item
	return &r.rules[i]
}

func isEmptyList(v yamlread.Value) bool { return !v.IsEmpty() && len(v.List()) == 0 }

func (r *reader) orderRules(last []int, fields []map[string]yamlread.Value) {
	turn := make([]int, len(fields)+1)
	for _, item := range last {
		turn[item] = item
	}
	slices.SortStableFunc(r.rules, func(a, b rule) int { return turn[a.item] - turn[b.item] })
	for i := range fields {
		before, ok := fields[i]["before"]
		if !ok || isEmptyList(before) {
			continue
		}
		switch from, to := r.ruleOfItem(i+1), r.ruleOrNumber(before.Text()); {
		case from < 0:
		case to < 0:
			before.Errorf("%s", problem.Unknown("rule", before.Text(), r.ruleIDs()))
		case to > from:
			r.moveRule(from, to-1)
		default:
			r.moveRule(from, to)
		}
	}
}

func (m *model) moveRule(from, to int) {
	moved := m.rules[from]
	m.rules = slices.Insert(slices.Delete(m.rules, from, from+1), to, moved)
}

// checkChances runs last, since a chance may come from any ancestor.
func (r *reader) checkChances() {
	for _, rule := range r.rules {
		_, hasChance := rule.Places[fsm.Part{Key: "chance"}]
		for _, key := range []string{"retry", "on_miss"} {
			if at, ok := rule.Places[fsm.Part{Key: key}]; ok && !hasChance {
				r.problems.Add(at.Errorf("%q means nothing without a \"chance\"", key))
			}
		}
	}
}
