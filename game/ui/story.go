package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// A reading is one mind at one moment, as the inspector tells of it.
type reading struct {
	world   *world.World
	who     world.Actor
	table   *fsm.Table
	mind    *fsm.Mind
	journal []replay.Entry // his decisions until now
	arrival *replay.Entry  // the last transition among them, if any
}

func read(s *session.Session) reading {
	r := reading{world: s.World(), who: s.Inspected}
	r.table, r.mind = r.world.Mind(r.who)
	r.journal = replay.UpTo(s.Run.Journal(r.who), r.world.Tick)
	r.arrival = session.LastTransition(r.journal)
	return r
}

// either picks the words for a soldier or those for the level.
func (r reading) either(soldier, level string) string {
	if r.who == world.TheLevel {
		return level
	}
	return soldier
}

// unwired returns his machine as it would be if the player had not rewired it.
func (r reading) unwired() *fsm.Table {
	switch {
	case !r.world.Rewired(r.who):
		return r.table
	case r.who == world.TheLevel:
		return r.world.Cast.Unwired().Script.Machine.Table
	}
	return r.world.Role(int(r.who)).Brain.Table
}

func (r reading) dead() bool { return r.world.State(r.who) == nil }

// whyHere says how he came to be in his state.
func (r reading) whyHere() string {
	subject, state, last := r.either("He", "The level"), r.table.NameOf(r.mind.State), r.arrival
	switch {
	case last == nil:
		return subject + " began in " + state + "."
	case last.Table.NameOf(last.To) != state:
		return "A new brain began in " + state + "."
	}
	switch first := r.firstOfRepeats(); {
	case first == nil:
	case last.From == last.To:
		return fmt.Sprintf("%s has begun %s again in every tick since %s, because %s.", subject, state, Clock(first.Tick), last.Rule.Words(fsm.Present))
	default:
		return fmt.Sprintf("%s has gone round in a circle since %s, because each rule applies at once.", subject, Clock(first.Tick))
	}
	went := "went"
	if last.Target == fsm.Previous || last.Rule.History && last.To != last.Table.StartOf(last.Target) {
		went = "went back"
	}
	way := fmt.Sprintf("%s from %s to %s", went, last.Table.NameOf(last.From), state)
	if last.From == last.To {
		way = "began " + state + " again"
	}
	return fmt.Sprintf("%s %s at %s, because %s.", subject, way, Clock(last.Tick), last.Rule.Words(fsm.Past))
}

// firstOfRepeats returns the first of a long row of decisions that has lasted until now with hardly a tick between
// them, or nil if there is none.
func (r reading) firstOfRepeats() *replay.Entry {
	const gapTicks, many = 2, 10
	first, tick := len(r.journal), r.world.Tick
	for first > 0 && tick-r.journal[first-1].Tick <= gapTicks {
		first--
		tick = r.journal[first].Tick
	}
	if len(r.journal)-first < many || !r.world.Rewired(r.who) {
		return nil
	}
	return &r.journal[first]
}

// rewirings returns the changes that the player has made to this mind.
func (r reading) rewirings() []world.Rewiring {
	return slices.DeleteFunc(slices.Clone(r.world.Rewirings()), func(c world.Rewiring) bool { return c.Who != r.who })
}

// luck tells of his latest miss in this state, or else of the dice that brought
// him here. It is empty if chance had no part.
func (r reading) luck() string {
	if len(r.journal) > 0 && r.journal[len(r.journal)-1].Missed {
		return missInWords(&r.journal[len(r.journal)-1], r.either("he", "it"))
	}
	e, subject := r.arrival, r.either("He", "It")
	switch {
	case e == nil:
		return ""
	case e.Pick.Thrown():
		face := world.PickFace(e.Decision)
		return fmt.Sprintf("%s rolled %d, and %d to %d means %s.", subject, face.Pips, face.Low, face.High, e.Table.NameOf(e.Target))
	case e.Chance.Thrown():
		face := world.ChanceFace(e.Decision)
		return fmt.Sprintf("%s rolled %d, and needed %d or less.", subject, face.Pips, face.High)
	case e.Wait.Thrown():
		return "The dice chose how long to wait."
	case e.Rule.Chance != nil || len(e.Rule.Targets) > 1:
		return "Without dice, the likeliest thing happens."
	}
	return ""
}

func missInWords(e *replay.Entry, subject string) string {
	rule := session.RuleName(e.Rule)
	if !e.Chance.Thrown() {
		return fmt.Sprintf("Without dice, %s misses %s: it is only %s.", subject, rule, percent(e.Rule.Chance.Odds))
	}
	face := world.ChanceFace(e.Decision)
	return fmt.Sprintf("At %s %s missed %s: %d is over %d.", Clock(e.Tick), subject, rule, face.Pips, face.Low-1)
}

// doing says what his states have him do, the outermost first.
func (r reading) doing() string {
	var all []string
	for _, state := range r.table.Path(r.mind.State) {
		all = append(all, r.table.Doing(state)...)
	}
	return strings.Join(all, ", ")
}

// changedBody says which of a soldier's figures his states change.
func (r reading) changedBody() string {
	if r.who == world.TheLevel {
		return ""
	}
	g := r.world.Squad.Guard(int(r.who))
	set := guard.Body{SightRange: -1, SightAngle: -1, Strength: -1} // all out of range, until a state sets them
	for _, state := range r.table.Path(r.mind.State) {
		if change, ok := g.Brain().StateBodies[state]; ok {
			change(&set)
		}
	}
	figures := slices.DeleteFunc([]string{
		figureIf(set.WalkSpeed > 0, "walks %s tiles a second", set.WalkSpeed),
		figureIf(set.RunSpeed > 0, "runs %s tiles a second", set.RunSpeed),
		figureIf(set.TurnRate > 0, "turns %s° a second", set.TurnRate),
		figureIf(set.SightRange >= 0, "sees %s tiles far", set.SightRange),
		figureIf(set.SightAngle >= 0, "sees %s° wide", set.SightAngle),
		figureIf(set.Reach > 0, "reaches %s tiles", set.Reach),
		figureIf(set.Health > 0, "has %s health", float64(set.Health)),
		figureIf(set.Strength >= 0, "hits with a strength of %s", float64(set.Strength)),
		figureIf(set.Memory > 0, "remembers for %s s", set.Memory.Seconds()),
		figureIf(set.Stamina > 0, "tires in %s s", set.Stamina.Seconds()),
	}, func(words string) bool { return words == "" })
	if len(figures) == 0 {
		return ""
	}
	return "Here he " + strings.Join(figures, ", ") + "."
}

func figureIf(set bool, format string, figure float64) string {
	if !set {
		return ""
	}
	return fmt.Sprintf(format, fsm.Figure(figure))
}

func seconds(ticks int32) string {
	if ticks >= 60*fsm.TickRate {
		return Clock(ticks)
	}
	return fmt.Sprintf("%.1f s", float64(world.Tenths(ticks))/10)
}
