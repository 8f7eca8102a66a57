package render

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/world"
)

const (
	signalTicks   = 110               // for which one shows
	repeatTicks   = 3 * fsm.TickRate  // sent again within this time, it is the same news
	remindTicks   = 10 * fsm.TickRate // and spreads again only this often
	mostSignals   = 4                 // names at once
	mostListeners = 24                // to whom one is seen to travel
)

// A signal is all the sendings of one name that follow closely on each other. So an
// army that sends it every tick costs no more to draw than one man.
type signal struct {
	name      string
	began     int32 // the tick when it last spread
	from      geom.Vec
	sender    world.Actor
	listeners []int // soldiers

	sent    int32 // the tick of the latest sending
	reveals bool
	place   geom.Vec // that it tells of
}

// fromLevel is also true of a signal from outside the world, which has no place either.
func (s signal) fromLevel() bool { return s.sender < 0 }

func (v *View) since(tick int32) float64 { return float64(v.world.Tick - tick) }

func (v *View) noteSignals(events []world.Event) {
	w := v.world
	v.signals = slices.DeleteFunc(v.signals, func(s signal) bool { return v.since(s.sent) > repeatTicks })
	for i := range events {
		if events[i].Kind == world.Sent {
			v.noteSignal(&events[i])
		}
	}
	for i := range v.signals {
		s := &v.signals[i]
		if s.began == w.Tick {
			s.listeners = v.listenersOf(s)
		}
	}
}

func (v *View) noteSignal(e *world.Event) {
	now, player := v.world.Tick, v.world.Player.Pos
	i := slices.IndexFunc(v.signals, func(s signal) bool { return s.name == e.Text })
	if i < 0 && len(v.signals) == mostSignals {
		v.signals = slices.DeleteFunc(v.signals, func(s signal) bool { return v.since(s.began) > signalTicks && v.since(s.sent) > signalTicks })
	}
	fresh := signal{name: e.Text, began: now, from: e.Pos, sender: e.Who, sent: now, reveals: e.Reveals, place: e.Place}
	if i < 0 {
		if len(v.signals) < mostSignals {
			v.signals = append(v.signals, fresh)
		}
		return
	}
	s := &v.signals[i]
	nearer := s.began == now && e.Pos.Dist(player) < s.from.Dist(player)
	if nearer || v.since(s.began) >= remindTicks {
		*s = fresh
	} else if s.sent != now {
		s.sent, s.reveals, s.place = now, e.Reveals, e.Place
	}
}

// listenersOf returns soldiers in or near the view who have a rule for a signal in their present state.
func (v *View) listenersOf(s *signal) (listeners []int) {
	const margin = 12 // tiles
	squad, seen := &v.world.Squad, v.Camera.seen().Inset(-margin, -margin)
	for i := 0; i < squad.Len() && len(listeners) < mostListeners && v.near(); i++ {
		g := squad.Guard(i)
		if g.Dead || !seen.Contains(g.Pos) {
			continue
		}
		rules := g.Brain().Rules
		for j := range rules {
			if ListensFor(&rules[j], s.name) && slices.Contains(rules[j].From, g.Mind.State) {
				listeners = append(listeners, i)
				break
			}
		}
	}
	return listeners
}

// ListensFor reports whether a rule waits for a signal.
func ListensFor(rule *fsm.Transition, signal string) bool {
	return slices.ContainsFunc(rule.Terms, func(t fsm.Term) bool { return t.Sense == fsm.SignalName && t.Arg == signal && !t.Negated })
}
