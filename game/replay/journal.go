package replay

import (
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// Entry is a decision that somebody made.
type Entry struct {
	Tick  int32
	Who   world.Actor
	Table *fsm.Table
	fsm.Decision
}

// A journal keeps the latest decisions, in order.
type journal struct {
	entries []Entry

	// One actor's share of them, which the inspector asks for every frame.
	who  world.Actor
	his  []Entry
	read int // how many entries have been sifted for him
}

// mostEntries bounds a journal to 16 MB.
const mostEntries = 1 << 18

func (j *journal) write(tick int32, events []world.Event) {
	for i := range events {
		if e := &events[i]; e.Kind == world.Decided {
			if len(j.entries) == mostEntries {
				j.entries, j.read = slices.Delete(j.entries, 0, mostEntries/4), 0
			}
			j.entries = append(j.entries, Entry{tick, e.Who, e.Table, e.Decision})
		}
	}
}

func (j *journal) cut(tick int32) { j.entries, j.read = UpTo(j.entries, tick), 0 }

// UpTo returns the entries that are not after a tick.
func UpTo(entries []Entry, tick int32) []Entry {
	return entries[:sort.Search(len(entries), func(i int) bool { return entries[i].Tick > tick })]
}

// Journal returns an actor's decisions along the whole tape, as far as it has
// been run and is remembered. The slice is valid until the next call.
func (r *Run) Journal(who world.Actor) []Entry {
	j := &r.journal
	if j.who != who || j.read == 0 {
		j.who, j.his, j.read = who, j.his[:0], 0
	}
	for ; j.read < len(j.entries); j.read++ {
		if j.entries[j.read].Who == who {
			j.his = append(j.his, j.entries[j.read])
		}
	}
	return j.his
}

// Reached returns the furthest tick of the tape that has been run.
func (r *Run) Reached() int32 { return r.reached }
