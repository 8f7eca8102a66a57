package guard

import (
	"math"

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
		if news > known && better && sound.Sender.ID != perception.ID(g.Index) && g.canHear(sound) {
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
		g.memory().heard = noise(sound.Sender, sound.Radius, g.squad.tick)
	}
}

// message returns what he gives away. A noise tells only where it was made.
func (g Guard) message(kind perception.Kind, radius float64) perception.Message {
	c := g.contact()
	if kind == perception.Noise {
		return noise(g.actor(), radius, c.News)
	}
	return perception.Message{Kind: kind, Sender: g.actor(), Radius: radius, Place: c.Spot, About: c.Who, News: c.News}
}

// MakeNoise makes a noise where he is, which carries so many tiles in the open. In the
// next tick everybody else in range hears it, as they would a [Noise] of yours.
// It panics if the radius is NaN.
func (g Guard) MakeNoise(radius float64) {
	if math.IsNaN(radius) {
		panic("guard: the radius of a noise cannot be NaN")
	}
	if radius > 0 {
		source := perception.Actor{ID: perception.ID(g.Index), Side: noSide, Pos: g.Pos}
		g.squad.outbox = append(g.squad.outbox, noise(source, radius, g.squad.tick))
	}
}

// emit makes a sound, which is heard in the next tick.
func (g Guard) emit(kind perception.Kind, radius float64) {
	g.squad.outbox = append(g.squad.outbox, g.message(kind, radius))
}

func (g Guard) canHear(sound *perception.Message) bool {
	from := sound.Sender.Pos
	return g.Pos.Within(sound.Radius, from) && (g.Pos.Within(sound.Radius*perception.Muffling, from) || g.squad.Grid().Sees(from, g.Pos))
}

// noise returns a sound that tells only where it was made.
func noise(sender perception.Actor, radius float64, news int32) perception.Message {
	return perception.Message{Kind: perception.Noise, Sender: sender, Radius: radius, Place: sender.Pos, About: perception.Nobody, News: news}
}
