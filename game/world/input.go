package world

import (
	"errors"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// Input is what is held during one tick.
type Input uint16

// Wait holds nothing.
const Wait Input = 0

// What can be held.
const (
	Up Input = 1 << iota
	Down
	Left
	Right
	Run
	Strike
	Throw
	Taunt
	HopLeft
	HopRight
	Deterministic
	Randomized
	Use
)

// inputWords are in the order of the bits. The last has none.
var inputWords = []string{"up", "down", "left", "right", "run", "strike", "throw", "taunt", "hop-left", "hop-right", "deterministic", "randomized", "use", "wait"}

// ParseInput reads words such as "right up run".
func ParseInput(text string) (in Input, err error) {
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", "_", "-").Replace(text)) {
		i := problem.Find(word, inputWords)
		if i < 0 {
			return 0, errors.New(problem.Unknown("input", word, inputWords))
		}
		in |= 1 << i & (Use<<1 - 1)
	}
	if in.Has(Deterministic) && in.Has(Randomized) {
		return 0, errors.New("a tick cannot be both deterministic and randomized; keep one")
	}
	return in, nil
}

func (in Input) String() string {
	var words []string
	for i, word := range inputWords {
		if in.Has(1<<i) || in == Wait && word == "wait" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

// Has reports whether any of these is held.
func (in Input) Has(these Input) bool { return in&these != 0 }

// SwitchTo returns the input that changes to a mode.
func SwitchTo(mode fsm.Mode) Input { return Deterministic << mode }

// Way returns the direction held, at length 1, or zero.
func (in Input) Way() geom.Vec {
	axis := func(less, more Input) float64 { return float64(in&more/more) - float64(in&less/less) }
	return geom.V(axis(Left, Right), axis(Up, Down)).Unit()
}
