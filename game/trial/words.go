package trial

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/game/world"
)

func clock(ticks int32) string { return fmt.Sprintf("%v s", float64(world.Tenths(ticks))/10) }

func nameOf(w *world.World, who world.Actor) string {
	if who == world.ThePlayer {
		return "the thief"
	}
	return w.Name(who)
}

func (j *judge) sayOutcome(w *world.World) string {
	switch {
	case w.Outcome == world.Lost:
		return "the thief was caught at " + clock(w.Ended)
	case w.Outcome == world.Won && w.Score.Sightings == 0:
		return "the thief got away at " + clock(w.Ended) + ", and nobody saw him"
	case w.Outcome == world.Won:
		return "the thief was seen, but got away at " + clock(w.Ended) + j.sayState(w)
	case !slices.Contains(j.Outcomes, world.Lost):
		return "the thief did not get away within " + clock(j.Within)
	case w.Score.Sightings == 0:
		return "nobody saw the thief within " + clock(j.Within) + j.sayState(w)
	}
	return "the thief was seen, but not caught within " + clock(j.Within) + j.sayState(w)
}

func (j *judge) sayMissing(w *world.World, sequence int) string {
	deed := j.Sequences[sequence][j.done[sequence]]
	who, what := nameOf(w, j.Who[0]), deed.words(w, j.Who[0])
	if len(j.Who) > 1 {
		who, what = "the guards", strings.Replace(what, " his ", " their ", 1)
	}
	failed := "did not"
	if deed.Verb == Stops {
		failed = "continued to"
	}
	when := "in the first " + clock(j.Within)
	since := max(j.From, j.forDeed[sequence].deedBefore)
	if since > 0 {
		when = fmt.Sprintf("between %s and %s", clock(since), clock(j.Within))
	}
	if j.atOnce[sequence] >= 0 {
		when += " as a step of its own"
	}
	return fmt.Sprintf("%s %s %s %s%s", who, failed, what, when, j.sayState(w))
}

func sayForbidden(w *world.World, who world.Actor, deed Deed) string {
	format := "%s must not %s at %s, but he did"
	if deed.Verb == Stops {
		format = "%s must %s at %s, but he did not"
	}
	return fmt.Sprintf(format, nameOf(w, who), deed.words(w, who), clock(w.Tick))
}

// sayState tells where a lone soldier's mind has got to, which is often where it is stuck.
func (j *judge) sayState(w *world.World) string {
	if !j.watchesOneSoldier() {
		return ""
	}
	state, name := w.State(j.Who[0]), w.Name(j.Who[0])
	if state == nil {
		return "; " + name + " was knocked down"
	}
	_, mind := w.Mind(j.Who[0])
	if mind.Age >= w.Tick {
		return fmt.Sprintf("; %s never left %s", name, state.Name)
	}
	since := j.stuckSince(w)
	if since > 0 {
		return fmt.Sprintf("; %s stayed in %s after %s", name, state.Name, clock(since))
	}
	return ""
}

func (j *judge) sayMet(w *world.World) string {
	switch {
	case j.Outcomes != nil && w.Outcome != world.Playing:
		return achievement(w.Outcome) + " at " + clock(w.Ended)
	case j.Never == nil && j.Outcomes == nil:
		return "done at " + clock(w.Tick)
	}
	return "right for " + clock(w.Tick-j.From)
}

// achievement is the word for a run that ends as it should.
func achievement(outcome world.Outcome) string {
	return [...]string{world.Playing: "right", world.Won: "got away", world.Lost: "caught"}[outcome]
}
