package perception

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/enum"
)

// Kind says how a message travels, and what it tells.
type Kind uint8

// The kinds of message.
const (
	Noise  Kind = iota // is heard, and tells only where it was made
	Shout              // is heard, and tells comrades where the enemy is
	Alarm              // is seen: an alert comrade shows where the enemy is
	Signal             // reaches everybody at once, and tells comrades where the enemy is
)

func (k Kind) String() string { return enum.Name(k, "noise", "shout", "alarm", "signal") }

// Muffling is the share of its radius that a sound carries through a wall.
const Muffling = 0.5

// Message is word of the enemy.
type Message struct {
	Kind   Kind
	Sender Actor   // and where he was. His ID is Nobody for a noise that the caller made.
	Radius float64 // tiles that a sound carries

	Place geom.Vec // that it points to
	About ID       // who is there, if that is known

	// News is the tick when somebody last knew of it first-hand. Comrades heed only
	// news fresher than their own, so an alarm cannot go round them for ever.
	News int32
}
