// Package guard is soldiers for a top-down game: they patrol, see, hear, chase,
// search and fight, each run by a state machine.
//
// Load a [Brain], make a [Squad] on a grid, and add recruits with routes. Then,
// [fsm.TickRate] times a second, hand the squad the targets and any noises, and
// get back what happened.
//
// A soldier knows only what his senses gave him. The same brains, grid, dice
// and stimuli give the same bits on every platform.
package guard

import (
	"slices"
	"unsafe"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/internal/scene"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

// Squad is all the soldiers on one grid. It is not for concurrent use, but its
// copies are independent.
type Squad struct {
	shared
	crowd    move.Crowd
	soldiers []Soldier
	memories []memory
	living   []int32       // slots, in order
	corpses  []int32       // slots, in the order they fell
	examined []examination // sorted
	shots    []Shot
	outbox   []perception.Message // the sounds that soldiers made in the last tick
	signals  []signal             // the last of each name from each side, in the order in which they came
	sending  []signal
	searches []search
	idle     []int32 // searches that nobody is using

	light     perception.Light
	lampNotes []lampNote // sorted

	brains []*Brain // that NewSquad was given

	// What the last step found. No later step reads it.
	near         []int32
	sensedTarget bool

	// Scratch space, which holds nothing from one tick to the next.
	scene     scene.Scene
	targets   []Target
	headcount []int // of the scene, by side
	percepts  []percept
	hits      []hit
	arrivals  []arrival
	deploying []int32 // indexes
	startled  []int32 // indexes of those whom an action has struck
	events    []Event
	decisions []fsm.Decision
	spared    int // of the removed: how many could not be freed, when that was last tried in this tick
	stepping  bool
}

// shared is the part that copies can share, since it is only ever replaced or added to.
type shared struct {
	cast
	roster
	tick         int32
	dice         fsm.Dice
	friendlyFire bool
	lastSignalAt int32 // the tick in which any signal last held
	levelStates  []string
	areas        map[string]namesakes // by name, in lower case
	fallen       bool                 // some have died or been removed since the lists were last put right
	setupEffort  int                  // spent on recruits' paths since the last step
	recruited    int32                // so far, which is the next index
	falls        int32                // so far
}

type cast struct {
	recent   [16]*archetype // the latest first, for the next recruit who is like them
	sides    []string       // their names, from side 1
	asks     fsm.Facts      // what any of the brains asks about
	sight    float64        // tiles: the farthest that anybody sees or reaches
	speed    float64        // tiles a second: the fastest that anybody goes
	sociable bool           // some soldiers sense those of their own side
}

// NewSquad returns a squad with nobody in it. Brains are needed only for [Squad.UnmarshalBinary].
func NewSquad(grid *nav.Grid, dice fsm.Dice, brains ...*Brain) *Squad {
	q := &Squad{shared: shared{tick: 1, dice: dice, roster: newRoster()}, brains: slices.Clone(brains)}
	q.crowd.SetGrid(grid)
	return q
}

// CopyFrom makes the squad the same as another, reusing its own memory. The
// zero Squad is ready to be copied into. It keeps any brains that NewSquad gave it.
func (q *Squad) CopyFrom(other *Squad) {
	q.mustBeBetweenSteps("overwrite")
	other.mustBeBetweenSteps("copy")
	if len(q.brains) == 0 {
		q.brains = other.brains
	}
	if n := min(len(q.indexes), len(other.indexes)); !slices.Equal(q.indexes[:n], other.indexes[:n]) {
		q.soldiers, q.crowd.Walkers = nil, nil // so that an old Guard never shows another soldier
	}
	q.shared, q.spared, q.sensedTarget = other.shared, 0, other.sensedTarget
	q.crowd.CopyFrom(&other.crowd)
	copyInto(&q.soldiers, other.soldiers)
	copyInto(&q.memories, other.memories)
	copyInto(&q.living, other.living)
	copyInto(&q.corpses, other.corpses)
	copyInto(&q.examined, other.examined)
	copyInto(&q.shots, other.shots)
	copyInto(&q.outbox, other.outbox)
	copyInto(&q.signals, other.signals)
	copyInto(&q.sending, other.sending)
	copyInto(&q.searches, other.searches)
	copyInto(&q.idle, other.idle)
	copyInto(&q.lampNotes, other.lampNotes)
	copyInto(&q.near, other.near)
	q.light.CopyFrom(&other.light)
	q.clip()
}

func copyInto[E any](to *[]E, from []E) { *to = append((*to)[:0], from...) }

// Bytes returns about how much memory a copy of the squad takes.
func (q *Squad) Bytes() int {
	const pairBytes = 8
	return int(unsafe.Sizeof(*q)) + bytes(q.soldiers) + bytes(q.crowd.Walkers) + bytes(q.memories) + bytes(q.living) +
		bytes(q.searches) + bytes(q.examined) + bytes(q.lampNotes) + bytes(q.light.Bits()) + pairBytes*q.crowd.Pairs()
}

func bytes[E any](s []E) int { return len(s) * int(unsafe.Sizeof(s[0])) }

// Extremes returns the most that any soldier, in any of his states, can go in a
// second and can see or reach, in tiles.
func (q *Squad) Extremes() (speed, sight float64) { return q.speed, q.sight }

// Dice returns the mode and the seed.
func (q *Squad) Dice() fsm.Dice { return q.dice }

// SetDice changes the mode or the seed from the next tick on. A change of mode
// ends daydreams; a search under way is finished.
func (q *Squad) SetDice(dice fsm.Dice) {
	if dice.Mode != q.dice.Mode {
		for i := range q.soldiers {
			g := q.inSlot(int32(i))
			if g.archetype.Diversions(&g.Mind) != 0 {
				g.dropEverything()
			}
			g.Mind.ForgetRolls()
		}
	}
	q.dice = dice
}

// SetFriendlyFire says whether a shot hits whoever is in its way, or only enemies.
func (q *Squad) SetFriendlyFire(on bool) { q.friendlyFire = on }

// Grid returns the ground that the squad walks on. After SetGates, it is valid
// until the squad next changes.
func (q *Squad) Grid() *nav.Grid { return q.crowd.Grid() }

// SetGrid changes the ground. Anybody who no longer fits where he stands is moved
// to the nearest floor. Those within 64 tiles of a change look for a better way.
func (q *Squad) SetGrid(grid *nav.Grid) {
	if grid == nil {
		panic("guard: SetGrid needs a grid")
	}
	q.crowd.SetGrid(grid)
	q.stopShots()
}

// SetGates is SetGrid for a map with gates, of which some are open, a bit for each.
// Other bits mean nothing, so ^uint64(0) opens all. Calling it again with the same gates is quick, and allocates nothing.
func (q *Squad) SetGates(gates *nav.Gates, open uint64) {
	if gates == nil {
		panic("guard: SetGates needs gates from nav.NewGates")
	}
	q.crowd.SetGates(gates, open)
	q.stopShots()
}
