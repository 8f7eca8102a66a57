package guard

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/ai/problem"
)

// A signal is a named message that reaches every mind in the tick after it was sent.
type signal struct {
	name    string // in lower case
	due     int32  // the tick in which it holds
	message perception.Message
	hasNews bool // of the enemy, and not only of where the sender is
}

// Send sends a signal that tells no place. It counts as sent in the coming step, and
// so holds in the one after.
func (q *Squad) Send(name string) { q.post(signal{name: problem.Fold(name), message: callersSignal}) }

// SendAbout is Send for a signal that gives a target away to all who act on it. One who
// is out of everybody's sight has no place to give away. If there are several targets, it needs his ID.
func (q *Squad) SendAbout(name string, target Target) {
	if !target.Pos.Finite() {
		q.Send(name)
		return
	}
	target = target.completed(1)
	message := callersSignal
	message.Place, message.About, message.News = target.Pos, target.id(), q.tick
	q.post(signal{name: problem.Fold(name), message: message, hasNews: true})
}

var callersSignal = perception.Message{Kind: perception.Signal, Sender: perception.Actor{ID: perception.Nobody, Side: noSide}}

// Signalled reports whether a signal holds in the coming step.
func (q *Squad) Signalled(name string) bool {
	return q.lastSignalAt == q.tick && slices.ContainsFunc(q.signals, func(s signal) bool { return s.due == q.tick && strings.EqualFold(s.name, name) })
}

func (g Guard) send(name string, _ bool) {
	message := g.message(perception.Signal, 0)
	hasNews := message.News != 0
	if !hasNews { // with nothing to tell, he calls them to himself
		message.Place, message.News = g.Pos, g.squad.tick
	}
	g.squad.post(signal{name: name, message: message, hasNews: hasNews})
	g.squad.events = append(g.squad.events, Event{Kind: Sent, Soldier: int(g.Index), Pos: g.Pos, Signal: name, Message: message})
}

// post keeps the freshest of each name from each side, so that an army which
// sends one signal costs no more to hear than one man.
func (q *Squad) post(s signal) {
	s.due = q.tick + 1
	if i := slices.IndexFunc(q.sending, s.replaces); i < 0 {
		q.sending = append(q.sending, s)
	} else if s.tellsMore(q.sending[i]) {
		q.sending[i] = s
	}
}

func (s signal) tellsMore(other signal) bool {
	if s.hasNews != other.hasNews {
		return s.hasNews
	}
	return s.message.News > other.message.News
}

func (s signal) replaces(other signal) bool {
	return s.name == other.name && s.message.Sender.Side == other.message.Sender.Side
}

// deliverSignals keeps the last of each, since a rule may fire on one some ticks late.
func (q *Squad) deliverSignals() {
	const keptTicks = 10 * fsm.TickRate
	for _, s := range q.sending {
		outdated := func(old signal) bool { return s.replaces(old) || old.due < q.tick-keptTicks }
		q.signals, q.lastSignalAt = append(slices.DeleteFunc(q.signals, outdated), s), s.due
	}
	q.sending = q.sending[:0]
}

// toldBy returns the freshest news in the signals that a rule has fired on. An
// enemy's signal tells him nothing.
func (g Guard) toldBy(rule *fsm.Transition) (best perception.Message) {
	for i := range rule.Terms {
		term := &rule.Terms[i]
		if term.Sense != fsm.SignalName || term.Negated {
			continue
		}
		var latest int32
		for _, s := range slices.Backward(g.squad.signals) {
			if s.name != term.Arg || s.due < latest {
				continue
			}
			latest = s.due
			friendly := s.message.Sender.Side == g.archetype.side || s.message.Sender.Side == noSide
			if friendly && s.message.News > max(best.News, g.contact().News) {
				best = s.message
			}
		}
	}
	return best
}

// SetLevelStates tells the soldiers which states the level is in, for level_in.
// The slice must not be changed afterwards.
func (q *Squad) SetLevelStates(names []string) { q.levelStates = names }

func (g Guard) levelIn(state string) bool { return problem.Find(state, g.squad.levelStates) >= 0 }
