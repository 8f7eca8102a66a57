package guard

import (
	"slices"
	"unsafe"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// state is all that decides a squad's future.
type state struct {
	shared
	soldiers []Soldier
	notes    []notes // by page
	corpses  []int32 // in the order they fell
	shots    []Shot
	cries    []rumour // the noises that soldiers made in the last tick
	searches []search
	idle     []int32 // searches that nobody is using
	pairs    []pair
}

// shared is the part that copies can share, since it is only ever replaced or
// added to.
type shared struct {
	tick   int32
	dice   fsm.Dice
	grid   *nav.Grid
	names  []string   // by soldier, up to the last who has one
	points []geom.Vec // of all the routes
	starts []int32    // by soldier, where his route starts; and then the end
	kits   []*kit
	asks   fsm.Facts // what any of the brains asks about
	sight  float64   // tiles: the farthest that anybody sees
}

func (q *Squad) kitFor(brain *Brain, tweak func(*Body)) int32 {
	// Only recent kits are compared, so that adding many unlike soldiers stays linear.
	for i := len(q.kits) - 1; i >= max(len(q.kits)-16, 0) && tweak == nil; i-- {
		if q.kits[i].Brain == brain && q.kits[i].tweak == nil {
			return int32(i)
		}
	}
	q.kits = append(q.kits, newKit(brain, tweak))
	q.allowFor(q.kits[len(q.kits)-1])
	return int32(len(q.kits) - 1)
}

func (q *Squad) allowFor(k *kit) { q.asks, q.sight = q.asks|k.Asks(), max(q.sight, k.body.SightRange) }

// Reserve makes room for n more soldiers, which spares a large squad the waste
// of growing by steps. Up to some two thousand, that includes room for them all
// to be alarmed at once; an army would mostly waste it.
func (q *Squad) Reserve(n int) {
	const usualRoute = 4 // points
	q.soldiers, q.starts, q.points = slices.Grow(q.soldiers, n), slices.Grow(q.starts, n), slices.Grow(q.points, usualRoute*n)
	if n += len(q.soldiers); n <= 2048 {
		q.notes, q.events, q.pushed = grown(q.notes, n+1), grown(q.events, n), grown(q.pushed, n)
	}
}

// fillPools makes room in advance, so that the ticks of an ordinary squad
// allocate nothing. A vast one grows its pools when first it needs to.
func (q *Squad) fillPools() {
	const ordinarySquad, ordinaryMap = 32, 256 * 256
	n := len(q.soldiers)
	if n > ordinarySquad {
		return
	}
	if width, height := q.grid.Size(); width*height <= ordinaryMap {
		q.finder.Reserve(q.grid)
	}
	q.crowd.reset(n, pairRange)
	q.searches, q.idle, q.corpses = grown(q.searches, n), grown(q.idle, n), grown(q.corpses, n)
	q.shots, q.cries, q.pairs = grown(q.shots, 2*n), grown(q.cries, n), grown(q.pairs, n*n/2)
	q.events, q.decisions = grown(q.events, 4*n), grown(q.decisions, fsm.MaxChances+1)
	q.pushed, q.near, q.notes = grown(q.pushed, n), grown(q.near, n), grown(q.notes, n+1)
	q.sounds.reserve(n + 4)
	q.alarms.reserve(n)
}

func grown[E any](s []E, capacity int) []E { return slices.Grow(s, max(capacity-len(s), 0)) }

// CopyFrom makes the squad the same as another, reusing its own memory. The
// zero Squad is ready to be copied into.
func (q *Squad) CopyFrom(other *Squad) {
	q.state = state{
		shared:   other.shared,
		soldiers: append(q.soldiers[:0], other.soldiers...),
		notes:    append(q.notes[:0], other.notes...),
		corpses:  append(q.corpses[:0], other.corpses...),
		shots:    append(q.shots[:0], other.shots...),
		cries:    append(q.cries[:0], other.cries...),
		searches: append(q.searches[:0], other.searches...),
		idle:     append(q.idle[:0], other.idle...),
		pairs:    append(q.pairs[:0], other.pairs...),
	}
	// With no room to spare, a recruit to the copy cannot overwrite one to the original.
	q.names, q.points, q.starts, q.kits = slices.Clip(q.names), slices.Clip(q.points), slices.Clip(q.starts), slices.Clip(q.kits)
}

// Bytes returns about how much memory a copy of the squad takes.
func (q *Squad) Bytes() int {
	return int(unsafe.Sizeof(*q)) + bytes(q.soldiers) + bytes(q.notes) + bytes(q.searches) + bytes(q.pairs) + bytes(q.shots) + bytes(q.cries) + bytes(q.corpses)
}

func bytes[E any](s []E) int { return len(s) * int(unsafe.Sizeof(s[0])) }

// Dice returns the mode and the seed.
func (q *Squad) Dice() fsm.Dice { return q.dice }

// SetDice changes the mode or the seed from the next tick on. A change of mode
// ends daydreams; a search under way is finished.
func (q *Squad) SetDice(dice fsm.Dice) {
	if dice.Mode != q.dice.Mode {
		for i := range q.soldiers {
			g := q.Guard(i)
			if g.kit.Diversions(&g.Mind) != 0 {
				g.dropEverything()
			}
			g.Mind.ForgetRolls()
		}
	}
	q.dice = dice
}

// Grid returns the ground that the squad walks on.
func (q *Squad) Grid() *nav.Grid { return q.grid }

// SetGrid changes the ground, as when a gate opens. Anybody who no longer fits
// where he stands is moved to the nearest floor.
func (q *Squad) SetGrid(grid *nav.Grid) {
	q.grid = grid
	for i := range q.soldiers {
		g := q.Guard(i)
		if g.Dead {
			continue
		}
		g.Pos, g.clear = q.footing(g.Pos), 0
		// A post that was out of his reach may be in it now.
		if settled := g.onPost() && g.walk.aim == g.end(); !settled && g.walk.bound != nowhere {
			g.walk.arrived, g.walk.unsure = false, true
		}
	}
	for i := range q.shots {
		shot := &q.shots[i]
		shot.Left = grid.Cast(shot.Pos, shot.Heading, shot.Left)
	}
}

// Rebrain gives each soldier the brain that swap returns for his present one.
// He keeps his state if it still exists, and otherwise starts afresh.
func (q *Squad) Rebrain(swap func(old *Brain) *Brain) {
	swapped := map[*Brain]*Brain{}
	q.Refit(func(g Guard) (*Brain, func(*Body)) {
		if swapped[g.Brain()] == nil {
			swapped[g.Brain()] = swap(g.Brain())
		}
		return swapped[g.Brain()], g.kit.tweak
	})
}

// Refit is Rebrain for one soldier at a time, and changes his Tweak as well.
func (q *Squad) Refit(fit func(Guard) (brain *Brain, tweak func(*Body))) {
	old := q.kits
	q.kits, q.asks, q.sight = nil, 0, 0
	for i := range q.soldiers {
		s := &q.soldiers[i]
		was := old[s.kit]
		s.kit = q.kitFor(fit(Guard{s, q, was}))
		g := q.Guard(i)
		if was.Brain == g.Brain() {
			continue
		}
		if g.strolling = false; was.Diversions(&g.Mind) != 0 {
			g.dropEverything()
		}
		did := was.States[g.Mind.State].Do
		if kept := g.kit.Adopt(&g.Mind, was.Table, q.dice); !g.Dead && (!kept || !slices.Equal(did, g.State().Do)) {
			g.dropEverything()
			g.kit.Enter(g, g.Mind.State)
		}
	}
}
