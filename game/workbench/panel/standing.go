package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
)

// standing says why the rule does or does not apply now.
func (r *ruleEditor) standing() (words string, applies bool) {
	if !r.isLive() {
		return "", false
	}
	i := slices.IndexFunc(r.Verdicts, func(v fsm.Verdict) bool { return v.Rule.Index == r.index })
	if i < 0 {
		return "not now: " + r.either("he", "the level") + " is in another state", false
	}
	v := r.Verdicts[i]
	for _, answer := range v.Terms {
		if !answer.Holds {
			return "false now: " + cmp.Or(answer.Why, r.opposite(answer.Term)), false
		}
	}
	switch {
	case v.Held < v.Hold:
		return "true for " + inSeconds(v.Held) + " so far", false
	case v.Waited < v.Wait:
		return inSeconds(v.Wait-v.Waited) + " to go", false
	case v.Asleep && v.SleepLeft > 0:
		return "missed: tries again in " + inSeconds(v.SleepLeft), false
	case v.Asleep:
		return "missed: skipped for as long as it applies", false
	}
	return "it applies now", true
}

// opposite says that a term does not hold.
func (r *ruleEditor) opposite(text string) string {
	whole, err := r.Table.Term(text)
	if err != nil {
		return ""
	}
	whole.Negated = !whole.Negated
	return whole.Words(fsm.Present)
}

func inSeconds(ticks int32) string { return fmt.Sprintf("%.1f s", float64(ticks)/fsm.TickRate) }

// isLive reports whether somebody runs this very brain. While it has errors, he runs an older one.
func (e *editor) isLive() bool { return e.Ask != nil && !e.Problems.Fails() }

// answers is nil unless the brain is live.
func (e *editor) answers(terms []string) []fsm.Answer {
	if !e.isLive() {
		return nil
	}
	return e.Ask(terms...)
}

func valueNow(word fsm.Word, answer fsm.Answer) (value string, holds bool) {
	switch {
	case word.Figure:
		return strings.TrimPrefix(answer.Why, "it is "), false
	case answer.Holds:
		return "true now", true
	}
	return "false now", false
}
