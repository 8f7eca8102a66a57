package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
)

// Live is a mind that runs the brain, or an older one. The zero Live is nobody.
type Live struct {
	Table *fsm.Table
	Mind  *fsm.Mind
	Tick  int32
	Calm  bool // reduced motion

	// These are for a mind whose rules are those that are shown.
	Verdicts  []fsm.Verdict
	Decisions []replay.Entry // up to the present
}

// flashTicks is how long an arrow shows that it has fired or missed.
const flashTicks = 70

// activity is a live mind in the terms of the picture.
type activity struct {
	ages  map[fsm.StateID]int32 // of the states that he is in
	rules map[int]ruleActivity  // by index
	calm  bool
}

type ruleActivity struct {
	flash    float64     // from 1 as it fires, down to 0
	from, to fsm.StateID // the innermost states of that firing
	missed   bool
	waited   float64 // the share of its time that has passed
}

// activityOf goes by names, since the mind's table is not the one that is drawn.
func (p *picture) activityOf(live Live) activity {
	a := activity{ages: map[fsm.StateID]int32{}, rules: map[int]ruleActivity{}, calm: live.Calm}
	if live.Mind == nil {
		return a
	}
	for depth, state := range live.Table.Path(live.Mind.State) {
		if shown, ok := p.Table.Lookup(live.Table.NameOf(state)); ok {
			a.ages[shown] = live.Mind.AgeAt(depth)
		}
	}
	for _, e := range slices.Backward(live.Decisions) {
		age := live.Tick - e.Tick
		if age >= flashTicks {
			break
		}
		if _, later := a.rules[e.Rule.Index]; later || e.Table != live.Table {
			continue
		}
		from, _ := p.Table.Lookup(e.Before.Name)
		to, _ := p.Table.Lookup(e.After.Name)
		fired := ruleActivity{flash: 1 - float64(age)/flashTicks, from: from, to: to}
		if e.Missed {
			fired = ruleActivity{missed: true}
		}
		a.rules[e.Rule.Index] = fired
	}
	for _, verdict := range live.Verdicts {
		rule := a.rules[verdict.Rule.Index]
		rule.missed = rule.missed || verdict.Asleep
		rule.waited = waited(verdict)
		a.rules[verdict.Rule.Index] = rule
	}
	return a
}

// waited returns how far a rule has got with its "after" and its "for", whichever is behind.
func waited(v fsm.Verdict) float64 {
	if v.Wait == 0 && v.Hold == 0 {
		return 0
	}
	share := 1.0
	if v.Wait > 0 {
		share = min(share, float64(v.Waited)/float64(v.Wait))
	}
	if v.Hold > 0 {
		share = min(share, float64(v.Held)/float64(v.Hold))
	}
	return share
}
