package fsm

import "strings"

// Condition returns when the rule fires, as a brain file would say it.
func (r *Transition) Condition() string {
	parts := r.withTimer(names(r.Terms, func(t Term) string { return t.Text }), Seconds)
	if r.After.Max > r.After.Min {
		parts = append(parts, "after "+Seconds(r.earliest)+".."+Seconds(r.latest))
	} else if r.After.Min > 0 {
		parts = append(parts, "after "+Seconds(r.earliest))
	}
	if len(parts) == 0 {
		return "always"
	}
	return strings.Join(parts, " and ")
}

// Effects returns what the rule does besides leading somewhere, such as "noises +1"
// and "send alarm", in the order in which that happens.
func (r *Transition) Effects() (effects []string) {
	signed := func(a Amount) string {
		if a.Value < 0 {
			return a.Var + " " + exactly(a.Value)
		}
		return a.Var + " +" + exactly(a.Value)
	}
	for _, a := range r.Set {
		effects = append(effects, a.Var+" = "+exactly(a.Value))
	}
	for _, a := range r.Add {
		effects = append(effects, signed(a))
	}
	for _, signal := range r.Send {
		effects = append(effects, "send "+signal)
	}
	if r.every > 0 && effects != nil {
		effects[len(effects)-1] += " every " + Seconds(r.every)
	}
	for _, a := range r.Rate {
		effects = append(effects, signed(a)+"/s")
	}
	return effects
}
