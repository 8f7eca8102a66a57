package guard

import (
	"strconv"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/enum"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/internal/scene"
	"github.com/cudgel/cudgel/ai/perception"
)

// Soldier is what changes about one man from tick to tick, besides his walk, as
// plain values. Read it freely; change it through [Guard] and [Squad].
type Soldier struct {
	archetype    *archetype
	facts        fsm.Facts // as he sensed them at the start of the tick
	StanceTicks  int32
	percept      int32 // his place among the percepts of this tick; 0 if he senses nothing
	Stance       Stance
	Gone         bool // dismissed or in reserve: dead, with no corpse
	InReserve    bool
	arrived      bool // where his state has sent him
	feuding      bool // he has turned on somebody, who lives
	knowsComrade bool
	sensed       bool  // he sees or feels the enemy now
	near         bool  // and has him in reach
	mindful      bool  // he has something to remember or to forget, even if he senses nothing
	struck       uint8 // ticks for which he still feels a blow
	landed       bool  // he reached a waypoint in the last tick
	removed      bool
	slot         int32
	Mind         fsm.Mind

	_ [16]byte // to a whole number of cache lines, so that most ticks read only his first
}

// memory is the rest of him, which few ticks need.
type memory struct {
	contacts scene.Contacts
	heard    perception.Message // the last sound, on which a rule may fire a tick late
	comrades comrades
	errand   errand
	blow     blow          // the last that he took
	grudge   perception.ID // whom he has turned on
	facing   geom.Vec      // on his post
	waypoint int32         // the one he is heading for
	search   int32         // his place among the squad's searches, from 1
	wounds   int32
	fell     int32    // how many had fallen before him
	lamp     seenLamp // that he has in mind to light or put out

	namedUntil int32 // once he is removed: the last tick before which an event may have named him
}

// Gait is how a soldier moved in the last tick.
type Gait = move.Gait

// The gaits.
const (
	Still   = move.Still
	Walking = move.Walking
	Running = move.Running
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
	Reaching // up to a lamp
)

func (s Stance) String() string {
	return enum.Name(s, "easy", "winding up", "recovering", "aiming", "reloading", "shouting", "flinching", "resting", "reaching")
}

// Guard is a soldier in his squad: what senses and actions are handed. It is a view that
// lasts until the squad next gains a soldier or room for more, is copied into or is loaded. So keep
// his Index. Only Name, Var and SetVar still reach him through an older view.
//
// Besides the fields of [Soldier], he has these to read:
//
//	Index   int32
//	Pos     geom.Vec
//	Heading geom.Vec // of length 1
//	Gait    Gait
//	Dead    bool
//	Tired   bool
type Guard struct {
	*Soldier
	*move.Walker
	squad *Squad
}

func (g Guard) memory() *memory { return &g.squad.memories[g.ownSlot()] }

const outOfDate = "guard: this Guard is out of date, since the squad has changed; keep his Index, and use Find"

// ownSlot keeps a view that is out of date from reading another soldier's memory.
func (g Guard) ownSlot() int32 {
	if indexes := g.squad.indexes; int(g.slot) >= len(indexes) || indexes[g.slot] != g.Index {
		panic(outOfDate)
	}
	return g.slot
}

// current finds him again, since a squad that grows moves its soldiers to new memory.
func (g Guard) current() Guard {
	now, found := g.squad.lookUp(int(g.Index))
	if !found {
		panic(outOfDate)
	}
	return now
}

// Squad returns the squad that he is in, which has the grid. In a copy that looks ahead, it is the copy.
func (g Guard) Squad() *Squad { return g.squad }

// Var is [fsm.Table.Var] for his mind.
func (g Guard) Var(name string) float64 {
	g = g.current()
	return g.archetype.Var(&g.Mind, name)
}

// SetVar is [fsm.Table.SetVar] for his mind. What an action keeps in a variable is copied and saved with him.
func (g Guard) SetVar(name string, value float64) {
	g = g.current()
	g.archetype.SetVar(&g.Mind, name, value)
}

func (g Guard) actor() perception.Actor {
	return perception.Actor{ID: perception.ID(g.Index), Side: g.archetype.side, Pos: g.Pos}
}

// Name returns the name he was recruited under or else, say, "soldier-3".
func (g Guard) Name() string {
	if name := g.squad.name(g.current().slot); name != "" {
		return name
	}
	return "soldier-" + strconv.Itoa(int(g.Index)+1)
}

// Brain returns his brain.
func (g Guard) Brain() *Brain { return g.archetype.brain }

// Body returns his figures, as they are in his present state.
func (g Guard) Body() Body { return g.archetype.body }

// State returns the innermost state that he is in.
func (g Guard) State() *fsm.State { return &g.archetype.States[g.Mind.State] }

// Health returns the blows that it would take to fell him when alert.
func (g Guard) Health() int {
	if g.Dead {
		return 0
	}
	return max(g.archetype.body.Health-int(g.memory().wounds), 1)
}

// Rival returns the living soldier whom he has turned on, if there is one.
func (g Guard) Rival() (rival Guard, ok bool) {
	if !g.feuding {
		return Guard{}, false
	}
	rival, ok = g.squad.Find(int(g.memory().grudge))
	return rival, ok && !rival.Dead
}

// Daydreaming reports whether a miss has left him blind for a while.
func (g Guard) Daydreaming() bool {
	_, distracted := g.archetype.Distracted(&g.Mind)
	return distracted
}

// Senses reports whether he saw or felt the enemy in the last tick.
func (g Guard) Senses() bool { return g.sensed }

// Tracking reports whether he is after somebody whom he does not sense now, so
// that Spot is all he has to go by.
func (g Guard) Tracking() bool {
	goesThere := g.Way.Errand == move.ToGoal && g.Way.Goal == g.Spot() && !g.tendsLamp()
	return !g.Dead && !g.sensed && g.contact().News > 0 && (goesThere || g.memory().search != 0 || g.State().Alert)
}

// WalkTo takes one tick's step along the shortest way to a point, and reports
// whether he is there, or as near as he can get. It panics if the point is not finite.
func (g Guard) WalkTo(goal geom.Vec) bool { return g.goTo(mustBeFinite(goal), Walking) }

// RunTo is WalkTo at a run.
func (g Guard) RunTo(goal geom.Vec) bool { return g.goTo(mustBeFinite(goal), Running) }

func (g Guard) goTo(goal geom.Vec, gait Gait) bool {
	g.arrived = g.squad.crowd.GoTo(g.Walker, goal, gait)
	return g.arrived
}

// Face turns him toward a point, by one tick's worth. It panics like WalkTo.
func (g Guard) Face(p geom.Vec) { move.Face(g.Walker, mustBeFinite(p)) }

// AppendPath appends the points that he now means to walk through.
func (g Guard) AppendPath(points []geom.Vec) []geom.Vec {
	return g.squad.crowd.AppendPath(g.Walker, points)
}

func (g Guard) take(stance Stance) { g.Stance, g.StanceTicks = stance, 0 }
