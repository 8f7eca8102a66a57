package replay

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
)

// hashTicks is the interval between a recording's hashes.
const hashTicks = fsm.TickRate

// Check is the hash that a world had at a tick.
type Check struct {
	Tick int32
	Hash uint64
}

// mark keeps the snapshot and the hash that are due at this tick, and holds the
// world to a recording's.
func (r *Run) mark() {
	w := r.World
	if r.past != nil {
		r.past.keep(w, r.Tally)
		if w.Tick > r.reached && w.Tick > 0 && w.Tick%hashTicks == 0 {
			r.hashes = append(r.hashes, Check{w.Tick, w.Hash()})
		}
	}
	r.reached = max(r.reached, w.Tick)
	if len(r.expected) == 0 || r.expected[0].Tick != w.Tick {
		return
	}
	if r.expected[0].Hash == w.Hash() {
		r.agreed, r.expected = w.Tick, r.expected[1:]
		return
	}
	r.expected = nil
	where := fmt.Sprintf("at tick %d, having agreed up to tick %d", w.Tick, r.agreed)
	if w.Tick == 0 {
		where = "at its very start"
	}
	r.departure = fmt.Errorf("the run departs from the recording %s; the file was edited, or the game's rules have changed since", where)
}

// Departure says where playback departed from its recording, if it has.
func (r *Run) Departure() error { return r.departure }

// TakeDeparture is Departure for a caller that asks every frame: it tells once.
func (r *Run) TakeDeparture() error {
	err := r.departure
	r.departure = nil
	return err
}
