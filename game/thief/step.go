package thief

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/world"
)

// Verb says what kind of step a line of a script is.
type Verb uint8

// The verbs.
const (
	Hold   Verb = iota // "90 right", "2s wait", "1 send alarm"
	Go                 // "go 12 4": to that tile unseen
	Walk               // "walk 12 4": by the shortest way, seen or not
	Run                // "run 12 4"
	Until              // "until Otto Turn"
	Rewire             // "rewire Otto set_off to Turn": creep up on him, and change his mind
)

// verbs are in the order of their constants, from Go.
var verbs = []string{"go", "walk", "run", "until", "rewire"}

// Step is one line of a script.
type Step struct {
	Verb Verb
	At   problem.Place

	// For Hold.
	Ticks   int32
	Input   world.Input
	Signals []string // each is sent in every tick

	Tile  image.Point // for Go, Walk and Run, as Tiled shows it
	About string      // for Until and Rewire: a soldier's name, and a state or a rule. Only the level knows where the name ends.

	To, When string // for Rewire, one of them
}

// ParseStep reads a line of a script.
func ParseStep(text string) (Step, error) {
	words := strings.Fields(text)
	if ticks, rest, ok := cutLength(words); ok {
		return parseHold(ticks, rest)
	}
	verb := Hold
	if len(words) > 0 {
		verb = Verb(problem.Find(words[0], verbs) + 1)
	}
	switch verb {
	case Hold:
		return Step{}, fmt.Errorf(`%.80q does not start with a whole number of ticks, a time, or one of %s; write it like "90 right", "1.5s right" or "go 12 4", at %d ticks a second`,
			text, strings.Join(verbs, ", "), fsm.TickRate)
	case Until:
		if len(words) < 3 {
			return Step{}, errors.New(`"until" needs a soldier's name and a state, as in "until Otto Turn"`)
		}
		return Step{Verb: verb, About: strings.Join(words[1:], " ")}, nil
	case Rewire:
		return parseRewire(words[1:])
	}
	tile, ok := parseTile(strings.Join(words[1:], " "))
	if !ok {
		return Step{}, fmt.Errorf(`%q needs the column and the row of a tile, as in "%[1]s 12 4"; between [ and ], put no comma inside a step`, verbs[verb-1])
	}
	return Step{Verb: verb, Tile: tile}, nil
}

// parseTile takes "12 4", and "(12, 4)" as the game's messages write it.
func parseTile(text string) (tile image.Point, ok bool) {
	words := strings.Fields(strings.NewReplacer(",", " ", "(", " ", ")", " ").Replace(text))
	if len(words) != 2 {
		return tile, false
	}
	x, xErr := strconv.ParseInt(words[0], 10, 32)
	y, yErr := strconv.ParseInt(words[1], 10, 32)
	return image.Pt(int(x), int(y)), xErr == nil && yErr == nil
}

// cutLength takes "90", "1.5s" or "2 s" from the start of a line.
func cutLength(words []string) (ticks int32, rest []string, ok bool) {
	const longest = 1000 * time.Hour // which no run may be, and which does not overflow
	for n := min(len(words), 2); n > 0; n-- {
		text := strings.Join(words[:n], " ")
		if number, err := yamlread.Number(text); err == nil {
			return int32(min(max(number, 0), math.MaxInt32)), words[n:], number >= 0 && number == math.Trunc(number)
		}
		if d, err := yamlread.Duration(text); err == nil {
			return fsm.Ticks(min(d, longest)), words[n:], true
		}
	}
	return 0, nil, false
}

func parseHold(ticks int32, words []string) (step Step, err error) {
	step.Ticks = ticks
	for i := problem.Find("send", words); i >= 0; i = problem.Find("send", words) {
		if i+1 == len(words) {
			return Step{}, errors.New(`"send" needs the name of a signal, as in "1 send alarm"`)
		}
		step.Signals = append(step.Signals, strings.TrimSuffix(words[i+1], ","))
		words = slices.Delete(words, i, i+2)
	}
	step.Input, err = world.ParseInput(strings.Join(words, " "))
	return step, err
}

// Thinks reports whether the step's inputs depend on what happens in the world.
func (s Step) Thinks() bool { return s.Verb != Hold }
