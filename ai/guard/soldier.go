package guard

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// Soldier is everything about one man that changes, as plain values. Read it
// freely; change it through [Guard] and [Squad].
type Soldier struct {
	Pos     geom.Vec
	Heading geom.Vec
	Dead    bool
	Gone    bool // dismissed: dead, with no corpse
	Gait    Gait
	Stance  Stance

	sensed bool  // he sees or feels the enemy now
	near   bool  // and has him in reach
	tired  bool  // from the end of his stamina until he has fully rested
	struck uint8 // ticks for which he still feels a blow
	landed bool  // he reached a waypoint in the last tick

	Beat     int32 // ticks in his stance
	kit      int32
	fatigue  int32 // ticks of walking that he has not rested off
	sensedAt int32 // the tick when Spot was last set

	Mind fsm.Mind
	walk walk

	Index    int32 // his place in the squad
	waypoint int32 // the one he is heading for
	Wounds   int32
	hunt     int32 // his place among the squad's searches, from 1

	Spot     geom.Vec // where he last sensed the enemy, or a sign of him
	drift    [2]int8  // which way the enemy was going
	lingered int16    // ticks he has stood at Spot, sensing nothing
	news     int32    // the tick when somebody knew Spot first-hand
	examined uint64   // a bit for each of the latest corpses that he knows of

	heard     geom.Vec // where the last noise pointed
	heardNews int32
	shove     int32 // his place among those being pushed, from 1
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

// Name returns the name he was recruited under.
func (g Guard) Name() string { return g.squad.roster[g.Index].name }

// Route returns his waypoints.
func (g Guard) Route() Route { return g.squad.roster[g.Index].route }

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
	return max(g.kit.body.Health-int(g.Wounds), 1)
}

// Daydreaming reports whether a miss has left him blind for a while.
func (g Guard) Daydreaming() bool { return g.kit.Dulled(&g.Mind)&seesEnemy != 0 }

// Senses reports whether he saw or felt the enemy in the last tick.
func (g Guard) Senses() bool { return g.sensed }

// Tracking reports whether he is after somebody whom he does not sense now, so
// that Spot is all he has to go by.
func (g Guard) Tracking() bool {
	return !g.Dead && !g.sensed && g.news > 0 && (g.walk.goal == g.Spot || g.hunt != 0 || g.State().Alert)
}

func (g Guard) take(stance Stance) { g.Stance, g.Beat = stance, 0 }
