package fsm

import (
	"errors"
	"fmt"

	"github.com/cudgel/cudgel/ai/internal/wire"
	"github.com/cudgel/cudgel/ai/problem"
)

var savedMind = wire.Format{Name: "mind", Version: 1}

var errOtherMachine = errors.New("it belongs to another machine, or to another version of this one")

// MarshalBinary saves the whole of the mind, with a version and a checksum.
func (m Mind) MarshalBinary() ([]byte, error) { return savedMind.Write(m.code), nil }

// UnmarshalBinary loads a saved mind. After an error, the mind is as it was.
//
// Load into a mind from the machine that will run it, and a mind from any other machine
// is an error. The zero Mind takes any, and then the wrong machine's Tick panics.
// Machines may differ in what they only show: colours, signs, lines and goals.
func (m *Mind) UnmarshalBinary(data []byte) error {
	var loaded Mind
	err := savedMind.Read(data, func(c *wire.Coder) {
		loaded.code(c)
		if m.machine != (fingerprint{}) && m.machine != loaded.machine {
			c.Fail(errOtherMachine)
		}
	})
	if err == nil {
		*m = loaded
	}
	return err
}

// MarshalText is MarshalBinary in base64, so that JSON and YAML keep the whole mind.
func (m Mind) MarshalText() ([]byte, error) { return wire.ToText(m.MarshalBinary()) }

// UnmarshalText is UnmarshalBinary for what MarshalText returns.
func (m *Mind) UnmarshalText(text []byte) error { return savedMind.FromText(text, m.UnmarshalBinary) }

func (m *Mind) code(c *wire.Coder) {
	wire.Ints(c, &m.machine.sum)
	wire.Below(c, &m.machine.lastState, MaxStates)
	states := int(m.machine.lastState) + 1
	wire.Below(c, &m.State, states)
	wire.Below(c, &m.previous, states)
	for i := range m.history {
		wire.Below(c, &m.history[i], states)
	}
	wire.Ints(c, &m.Age, &m.entered)
	wire.Ints(c, &m.Key, &m.entries)
	wire.Ints(c, &m.kept, &m.compared)
	wire.Ints(c, &m.asleep)
	wire.Ints(c, &m.reacting)
	for i := range m.stays {
		wire.Ints(c, &m.stays[i].began)
		wire.Ints(c, &m.stays[i].rolled)
	}
	wire.Array(c, m.retries[:])
	wire.Array(c, m.timers[:])
	wire.Array(c, m.vars[:])
}

// A fingerprint tells apart machines that decide or act differently.
type fingerprint struct {
	sum       uint32
	lastState StateID
}

// Saved minds hold the sum, so a change to what goes into it needs a new version.
func (t *Table) fingerprint() fingerprint {
	sum := wire.Sum(func(c *wire.Coder) { t.listBehaviour(func(line string) { c.Bytes([]byte(problem.Fold(line))) }) })
	return fingerprint{uint32(sum), StateID(len(t.States) - 1)}
}

func (t *Table) listBehaviour(add func(line string)) {
	add(fmt.Sprintln(t.Start))
	for _, v := range t.Vars {
		add(fmt.Sprintln(v.Name, v.Start, v.Min, v.Max))
	}
	for id, s := range t.States {
		add(fmt.Sprintln(s.Name, s.Parent, t.StartOf(StateID(id)), s.Do, s.OnExit, s.Alert))
	}
	for i := range t.Rules {
		r := &t.Rules[i]
		add(fmt.Sprintln(r.Sources, r.earliest, r.latest, r.hold, r.every, r.Targets, r.History, r.Chance, r.Set, r.Add, r.Rate, r.Send, r.Reveal))
		for _, term := range r.Terms {
			add(fmt.Sprintln(term.Sense, term.Arg, term.Negated, term.compare, term.Figure, term.bit))
		}
	}
}
