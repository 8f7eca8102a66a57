package scene

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/wire"
	"github.com/cudgel/cudgel/ai/perception"
)

// Contact is what somebody knows of one enemy.
type Contact struct {
	Spot     geom.Vec      // where he last sensed him, or a sign of him
	Who      perception.ID // Nobody, if it was only a sign
	At       int32         // the tick when he did
	News     int32         // as in a Message; 0 if he has never had any
	Lingered int16         // ticks that he has stood at the spot, sensing nothing
	drift    [2]int8
}

// NoContact returns the contact of somebody who knows of no enemy.
func NoContact(spot geom.Vec) Contact {
	return Contact{Spot: spot, Who: perception.Nobody, At: math.MinInt32 / 2}
}

// Drift returns the way that the enemy was going, or zero.
func (c *Contact) Drift() geom.Vec { return geom.V(float64(c.drift[0]), float64(c.drift[1])).Unit() }

// Follow moves the spot to where the enemy is now, a tick after he was sensed there.
func (c *Contact) Follow(to geom.Vec, tick int32) {
	if way := to.Sub(c.Spot).Unit().Scale(math.MaxInt8); way != (geom.Vec{}) {
		c.drift = [2]int8{int8(way.X), int8(way.Y)}
	}
	c.Spot, c.At, c.News, c.Lingered = to, tick, tick, 0
}

// Contacts is all that somebody knows of his enemies. He attends to the first;
// the others come latest first.
type Contacts [3]Contact

// Attend makes a contact the first. The enemy whom he turns from is remembered.
func (cs *Contacts) Attend(c Contact) {
	old := cs[0]
	cs[0] = c
	if old.Who != perception.Nobody && c.Who != perception.Nobody && old.Who != c.Who {
		cs.Forget(c.Who)
		cs.Note(old)
	}
}

// Note remembers an enemy whom he does not attend to.
func (cs *Contacts) Note(c Contact) {
	cs.Forget(c.Who)
	copy(cs[2:], cs[1:])
	cs[1] = c
}

// Forget drops an enemy from those whom he does not attend to.
func (cs *Contacts) Forget(who perception.ID) {
	for i := 1; i < len(cs); i++ {
		if cs[i].Who == who {
			copy(cs[i:], cs[i+1:])
			cs[len(cs)-1] = NoContact(geom.Vec{})
		}
	}
}

// Code saves or loads the contacts.
func (cs *Contacts) Code(c *wire.Coder) {
	for i := range cs {
		contact := &cs[i]
		c.Vecs(&contact.Spot)
		wire.Ints(c, &contact.Who)
		wire.Ints(c, &contact.At, &contact.News)
		wire.Ints(c, &contact.Lingered)
		wire.Array(c, contact.drift[:])
	}
}
