package trial

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// A wait is the time for which an expectation has waited for one thing: a deed, or the outcome.
// If that never comes, the wait knows the moment at which it most likely should have come.
// Its figures are ticks, and 0 for what has not happened.
type wait struct {
	deedBefore int32 // the one before it in its sequence
	sighting   int32 // the first time since then that he began to sense an enemy
	stimulus   int32 // the last blow, pebble or signal since then
}

// news is what one tick has brought to the soldiers who are watched.
type news struct{ sighting, stimulus bool }

func (t *wait) note(n news, tick int32) {
	if n.sighting && t.sighting == 0 {
		t.sighting = tick
	}
	if n.stimulus {
		t.stimulus = tick
	}
}

// readNews must be called once in every tick.
func (j *judge) readNews(w *world.World) news {
	sensed := j.senses
	j.senses = slices.ContainsFunc(j.Who, func(who world.Actor) bool {
		return who != world.ThePlayer && w.Squad.Guard(int(who)).Senses()
	})
	return news{sighting: j.senses && !sensed, stimulus: slices.ContainsFunc(w.Events(), j.isStimulus)}
}

func (j *judge) isStimulus(e world.Event) bool {
	switch e.Kind {
	case world.Hit:
		return slices.Contains(j.Who, e.Who)
	case world.Sent:
		return !slices.Contains(j.Who, e.Who)
	}
	return e.Kind == world.Landed
}

// moment returns the tick to show when a wait has been in vain. It takes the best clue that there is.
func (j *judge) moment(w *world.World, t wait) int32 {
	ended := int32(0)
	if w.Outcome != world.Playing && w.Ended >= max(j.From, t.deedBefore) {
		ended = w.Ended
	}
	return cmp.Or(t.stimulus, t.sighting, ended, t.deedBefore, j.stuckSince(w), w.Tick)
}

// stuckSince returns the tick in which a lone soldier entered his state, if that is long ago, or else 0.
func (j *judge) stuckSince(w *world.World) int32 {
	const long = 3 * fsm.TickRate
	if !j.watchesOneSoldier() || w.State(j.Who[0]) == nil {
		return 0
	}
	_, mind := w.Mind(j.Who[0])
	if mind.Age < long {
		return 0
	}
	return max(w.Tick-mind.Age, 0)
}

func (j *judge) watchesOneSoldier() bool { return len(j.Who) == 1 && j.Who[0] != world.ThePlayer }
