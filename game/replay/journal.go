package replay

import (
	"iter"
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// Entry is a decision that somebody made or, if it has no Rule, something that
// changed his state from outside: arrival, death, or an edit.
type Entry struct {
	Tick  int32
	Who   world.Actor
	Table *fsm.Table
	fsm.Decision

	Before, After *fsm.State // nil while he is dead or not there
}

// Stays reports whether he stayed in his state, as he does in a miss or a reaction.
func (e *Entry) Stays() bool { return e.Rule != nil && !e.Moves() }

// Latest returns the entries of the last tick that was played. The slice is
// valid until the next.
func (r *Run) Latest() []Entry { return r.latest }

func (r *Run) noteEvents(events []world.Event) {
	w := r.World
	for i := range events {
		e := &events[i]
		switch {
		case e.Kind == world.Decided:
			states := e.Table.States
			r.latest = append(r.latest, Entry{w.Tick, e.Who, e.Table, e.Decision, &states[e.Decision.From], &states[e.Decision.To]})
		case e.Kind == world.Spawned:
			r.latest = append(r.latest, Entry{Tick: w.Tick, Who: e.Who, After: w.State(e.Who)})
		case e.Kind == world.Died && e.Who != world.ThePlayer:
			table, mind := w.Mind(e.Who)
			r.latest = append(r.latest, Entry{Tick: w.Tick, Who: e.Who, Before: &table.States[mind.State]})
		}
	}
}

// applyAndNote makes a change, with an entry for everybody whom it puts in another state.
func (r *Run) applyAndNote(c *change) {
	w := r.World
	var before []*fsm.State
	for who := world.TheLevel; int(who) <= w.Squad.Len(); who++ { // the last may be about to arrive
		before = append(before, w.State(who))
	}
	r.apply(c)
	for i, was := range before {
		who := world.TheLevel + world.Actor(i)
		now := w.State(who)
		if (was == nil) != (now == nil) || was != nil && was.Name != now.Name {
			r.latest = append(r.latest, Entry{Tick: w.Tick, Who: who, Before: was, After: now})
		}
	}
}

// A journal keeps the latest entries, in order.
type journal struct {
	entries []Entry
	since   int32 // the tick after which none has been dropped

	// One actor's share of them, which the inspector asks for every frame.
	who            world.Actor
	his, decisions []Entry
	read           int // how many entries have been sifted for him
}

// mostEntries bounds a journal to 16 MB.
const mostEntries = 200_000

func (j *journal) write(entries []Entry) {
	for _, e := range entries {
		if len(j.entries) == mostEntries {
			j.since = j.entries[mostEntries/4].Tick
			j.entries, j.read = slices.Delete(j.entries, 0, mostEntries/4), 0
		}
		j.entries = append(j.entries, e)
	}
}

func (j *journal) cut(tick int32) {
	j.entries, j.since, j.read = UpTo(j.entries, tick), min(j.since, tick), 0
}

func (j *journal) filter(who world.Actor) {
	if j.who != who || j.read == 0 {
		j.who, j.his, j.decisions, j.read = who, j.his[:0], j.decisions[:0], 0
	}
	for _, e := range j.entries[j.read:] {
		if e.Who != who {
			continue
		}
		j.his = append(j.his, e)
		if e.Rule != nil {
			j.decisions = append(j.decisions, e)
		}
	}
	j.read = len(j.entries)
}

// UpTo returns the entries that are not after a tick.
func UpTo(entries []Entry, tick int32) []Entry {
	return entries[:sort.Search(len(entries), func(i int) bool { return entries[i].Tick > tick })]
}

// Journal returns an actor's decisions along the whole tape, as far as it has
// been run and is remembered. The slice is valid until the next call.
func (r *Run) Journal(who world.Actor) []Entry {
	r.journal.filter(who)
	return r.journal.decisions
}

// Stay is a time that somebody spent in one state.
type Stay struct {
	From, To int32      // ticks
	State    *fsm.State // nil while he is dead or not there
}

// Stays yields an actor's states along the whole tape, as far as it has been run
// and is remembered.
func (r *Run) Stays(who world.Actor) iter.Seq[Stay] {
	r.journal.filter(who)
	return func(yield func(Stay) bool) {
		from, last := r.journal.since, r.World.State(who)
		latest := from
		for _, e := range r.journal.his {
			beginsAgainAtOnce := e.Before == e.After && e.Tick-latest <= 1 // as a rewired mind may, in every tick
			latest = e.Tick
			if e.Stays() || beginsAgainAtOnce {
				continue
			}
			if !yield(Stay{from, e.Tick, e.Before}) {
				return
			}
			from, last = e.Tick, e.After
		}
		yield(Stay{from, r.reached, last})
	}
}
