package guard

import (
	"strconv"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// Soldier is everything about one man that changes, as plain values. Read it
// freely; change it through [Guard] and [Squad].
type Soldier struct {
	// What a strolling soldier touches comes first, to share cache lines.
	Pos       geom.Vec
	Heading   geom.Vec
	clear     float64 // tiles straight ahead that are open ground, and on his way
	Beat      int32   // ticks in his stance
	fatigue   int32   // ticks of walking that he has not rested off
	kit       int32
	Dead      bool
	Gait      Gait
	tired     bool // from the end of his stamina until he has fully rested
	strolling bool // all that he does is to walk his route, with nothing on his mind
	Mind      fsm.Mind

	walk     walk
	Index    int32 // his place in the squad
	waypoint int32 // the one he is heading for
	page     int32 // of his notes
	shove    int32 // his place among those being pushed, from 1

	Gone   bool // dismissed: dead, with no corpse
	Stance Stance
	sensed bool  // he sees or feels the enemy now
	near   bool  // and has him in reach
	struck uint8 // ticks for which he still feels a blow
	landed bool  // he reached a waypoint in the last tick
}

// Gait is how a soldier moved in the last tick.
type Gait uint8

// The gaits, which are also how fast each tires him.
const (
	Still Gait = iota
	Walking
	Running
)

// Stance is what a soldier's arms are doing.
type Stance uint8

// The stances.
const (
	Easy Stance = iota
	WindingUp
	Recovering
	Aiming
	Reloading
	Shouting
	Flinching
	Resting
)

// Guard is a soldier in his squad: what senses and actions are handed. It is
// valid until the squad next gains a soldier or a brain.
type Guard struct {
	*Soldier
	squad *Squad
	kit   *kit
}

// Name returns the name he was recruited under or else, say, "soldier-3".
func (g Guard) Name() string {
	if names := g.squad.names; int(g.Index) < len(names) && names[g.Index] != "" {
		return names[g.Index]
	}
	return "soldier-" + strconv.Itoa(int(g.Index)+1)
}

// Brain returns his brain.
func (g Guard) Brain() *Brain { return g.kit.Brain }

// Body returns his figures.
func (g Guard) Body() Body { return g.kit.body }

// State returns the state he is in.
func (g Guard) State() *fsm.State { return &g.kit.States[g.Mind.State] }

// Health returns the blows that it would take to fell him when alert.
func (g Guard) Health() int {
	if g.Dead {
		return 0
	}
	return max(g.kit.body.Health-int(g.recall().wounds), 1)
}

// Daydreaming reports whether a miss has left him blind for a while.
func (g Guard) Daydreaming() bool { return g.kit.Dulled(&g.Mind)&seesEnemy != 0 }

// Senses reports whether he saw or felt the enemy in the last tick.
func (g Guard) Senses() bool { return g.sensed }

// Tracking reports whether he is after somebody whom he does not sense now, so
// that Spot is all he has to go by.
func (g Guard) Tracking() bool {
	n := g.recall()
	return !g.Dead && !g.sensed && n.news > 0 && (g.walk.bound == toGoal && n.goal == n.spot || n.hunt != 0 || g.State().Alert)
}

func (g Guard) take(stance Stance) { g.Stance, g.Beat = stance, 0 }
