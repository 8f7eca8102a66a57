package trial

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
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
	deeds, done := j.Sequences[sequence], j.done[sequence]
	nobody := "nobody "
	if len(j.Who) == 1 {
		nobody = nameOf(w, j.Who[0]) + " never "
	}
	words := nobody + deeds[done].past()
	if done > 0 {
		words += " after he " + deeds[done-1].past()
	}
	if j.From > 0 {
		return fmt.Sprintf("between %s and %s, %s%s", clock(j.From), clock(j.Within), words, j.sayState(w))
	}
	return fmt.Sprintf("in %s, %s%s", clock(j.Within), words, j.sayState(w))
}

func sayForbidden(w *world.World, who world.Actor, deed Deed) string {
	return fmt.Sprintf("%s %s at %s, and that must not happen then", nameOf(w, who), deed.past(), clock(w.Tick))
}

// sayState tells where a lone soldier's mind has got to, which is often where it is stuck.
func (j *judge) sayState(w *world.World) string {
	if len(j.Who) != 1 || j.Who[0] == world.ThePlayer {
		return ""
	}
	state, name := w.State(j.Who[0]), w.Name(j.Who[0])
	if state == nil {
		return "; " + name + " was felled"
	}
	_, mind := w.Mind(j.Who[0])
	if mind.Age >= w.Tick {
		return fmt.Sprintf("; %s never left %s", name, state.Name)
	}
	const stuck = 3 * fsm.TickRate
	if mind.Age >= stuck {
		return fmt.Sprintf("; %s stayed in %s from %s on", name, state.Name, clock(w.Tick-mind.Age))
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
