package replay

import (
	"slices"
	"sort"

	"github.com/cudgel/cudgel/game/world"
)

// SnapshotBytes is the memory that a run's snapshots may take.
const SnapshotBytes = 192 << 20

const (
	snapshotTicks = 30
	mostSnapshots = 2000
)

// past is the snapshots that a run rewinds to. When they are too many, they are
// thinned so that their spacing grows with their distance from the present.
type past struct {
	snapshots []*snapshot // by tick; the first is the start
	budget    int         // bytes
}

type snapshot struct {
	world world.World
	tally Tally
}

// Remember makes a run that has not begun keep what Seek, the journal and
// Recording need.
func (r *Run) Remember() *Run {
	r.past = &past{budget: SnapshotBytes}
	r.mark()
	return r
}

// upTo returns the number of snapshots that are not after a tick.
func (p *past) upTo(tick int32) int {
	return sort.Search(len(p.snapshots), func(i int) bool { return p.snapshots[i].world.Tick > tick })
}

func (p *past) cut(tick int32) {
	p.snapshots = slices.Delete(p.snapshots, p.upTo(tick), len(p.snapshots))
}

func (p *past) keep(w *world.World, tally Tally) {
	if w.Tick%snapshotTicks != 0 || p.upTo(w.Tick) > p.upTo(w.Tick-1) {
		return
	}
	var s *snapshot
	for room := min(max(p.budget/w.Squad.Bytes(), 2), mostSnapshots); len(p.snapshots) >= room; {
		s = p.dropSnapshot(w.Tick)
	}
	if s == nil || s.world.Squad.Len() != w.Squad.Len() { // one that had to grow would take twice the room
		s = new(snapshot)
	}
	s.world.CopyFrom(w)
	s.tally = append(s.tally[:0], tally...)
	p.snapshots = slices.Insert(p.snapshots, p.upTo(w.Tick), s)
}

// dropSnapshot takes out the snapshot that will be missed least, for its memory.
func (p *past) dropSnapshot(now int32) *snapshot {
	tick := func(i int) float64 {
		if i == len(p.snapshots) {
			return float64(max(now, p.snapshots[i-1].world.Tick))
		}
		return float64(p.snapshots[i].world.Tick)
	}
	loss := func(i int) float64 {
		return (tick(i+1) - tick(i-1)) / (max(float64(now)-tick(i), tick(i)-float64(now)) + snapshotTicks)
	}
	least := 1
	for i := 2; i < len(p.snapshots); i++ {
		if loss(i) < loss(least) {
			least = i
		}
	}
	s := p.snapshots[least]
	p.snapshots = slices.Delete(p.snapshots, least, least+1)
	return s
}

// Seek puts the world at any tick of the tape, and keeps the tape.
func (r *Run) Seek(tick int32) {
	tick = min(max(tick, 0), r.Len())
	s := r.past.snapshots[r.past.upTo(tick)-1]
	if tick < r.World.Tick || s.world.Tick > r.World.Tick {
		r.World.CopyFrom(&s.world)
		r.Tally = append(r.Tally[:0], s.tally...)
	}
	for r.World.Tick < tick {
		r.Advance()
	}
}

// Toward returns the tick to Seek in one frame, on the way to the tick given.
// With an army, where a tick is slow, that may be a snapshot before it.
func (r *Run) Toward(tick int32) int32 {
	const soldierTicks = 400_000 // some 10 ms
	tick = min(max(tick, 0), r.Len())
	from := r.past.snapshots[r.past.upTo(tick)-1].world.Tick
	now := r.World.Tick
	if now <= tick {
		from = max(from, now)
	}
	return min(tick, from+int32(soldierTicks/(r.World.Squad.Len()+8)))
}
