package fsm

import (
	"errors"

	"github.com/cudgel/cudgel/ai/internal/enum"
	"github.com/cudgel/cudgel/ai/problem"
)

// Mode says whether dice are thrown. It belongs to a run, not to a machine.
type Mode uint8

// In Deterministic mode every roll takes its likeliest outcome: a tie goes to
// the first written, a chance of 50% or more fires, a range gives its middle.
const (
	Deterministic Mode = iota
	Randomized
)

var modeNames = []string{"deterministic", "randomized"}

func (m Mode) String() string { return enum.Name(m, modeNames...) }

// ParseMode reads a mode's name, in any letter case.
func ParseMode(text string) (Mode, error) {
	i := problem.Find(text, modeNames)
	if i < 0 {
		return 0, errors.New(problem.Unknown("mode", text, modeNames))
	}
	return Mode(i), nil
}

// Dice are the source of every roll in a run.
type Dice struct {
	Mode Mode
	Seed uint64
}

// Roll is the result of a throw, from 0 up to 1, or NoRoll.
type Roll float64

// NoRoll means that no die was thrown.
const NoRoll Roll = -1

// Thrown reports whether a die was thrown.
func (r Roll) Thrown() bool { return r >= 0 }

// A die is one of the three that a rule may throw.
type die uint8

const (
	waitDie die = iota
	chanceDie
	pickDie
)

// throw is a pure function of the seed, the mind's key, the moment in its own
// life and the rule, so one agent's luck never depends on another's.
func (d Dice) throw(key, entry uint32, age int32, rule int, which die) Roll {
	if d.Mode == Deterministic {
		return NoRoll
	}
	if d.Mode != Randomized {
		panic("fsm: the dice have an unknown mode, " + d.Mode.String())
	}
	stay := scramble(scramble(d.Seed) + uint64(key)<<32 + uint64(entry))
	return Roll(scramble(stay+uint64(age)<<32+uint64(rule)<<2+uint64(which))>>11) / (1 << 53)
}

// scramble is one round of the SplitMix64 generator.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
