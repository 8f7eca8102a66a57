package guard

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/perception"
)

// listen finds the freshest sound that is news to him. A comrade's shout comes
// before any noise, if he cares for shouts.
func (g Guard) listen() (best *perception.Message, facts fsm.Facts) {
	q, side, known := g.squad, g.archetype.side, g.contact().News
	bestNews := known
	for sound := range q.scene.Sounds.Near(g.Pos) {
		news, kind := sound.News, hearsNoise
		if sound.Sender.Side != side {
			news = q.tick
		} else if sound.Kind == perception.Shout {
			kind |= hearsShout & g.archetype.asks
		}
		better := kind > facts || kind == facts && news > bestNews
		if news > known && better && sound.Sender.ID != perception.ID(g.Index) && sound.Reaches(q.Grid(), g.Pos) {
			best, bestNews, facts = sound, news, kind
		}
	}
	return best, facts
}

// rememberSound keeps what he hears, since a rule may fire on it a tick late.
func (g Guard) rememberSound() {
	switch sound, _ := g.listen(); {
	case sound == nil:
	case sound.Sender.Side == g.archetype.side:
		g.memory().heard = *sound
	default:
		g.memory().heard = sound.AsNoise(g.squad.tick)
	}
}

// message returns what he gives away. A noise tells only where it was made.
func (g Guard) message(kind perception.Kind, radius float64) perception.Message {
	c := g.contact()
	m := perception.Message{Kind: kind, Sender: g.actor(), Radius: radius, Place: c.Spot, About: c.Who, News: c.News}
	if kind == perception.Noise {
		return m.AsNoise(c.News)
	}
	return m
}

// MakeNoise makes a noise where he is, which carries so many tiles in the open. In the
// next tick everybody else in range hears it, as they would a [Noise] of yours.
func (g Guard) MakeNoise(radius float64) {
	if radius > 0 {
		source := perception.Actor{ID: perception.ID(g.Index), Side: noSide, Pos: g.Pos}
		g.squad.outbox = append(g.squad.outbox, perception.Message{Sender: source, Radius: radius}.AsNoise(g.squad.tick))
	}
}

// emit makes a sound, which is heard in the next tick.
func (g Guard) emit(kind perception.Kind, radius float64) {
	g.squad.outbox = append(g.squad.outbox, g.message(kind, radius))
}
