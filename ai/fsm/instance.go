package fsm

import (
	"errors"
	"fmt"

	"github.com/cudgel/cudgel/ai/problem"
)

// Instance is a machine at work for one agent, such as a door, a quest or a boss.
//
// A transition first moves the mind. Then it runs the OnExit actions, innermost state
// first, its own effects, and the Enter of each action that begins, outermost first.
// The start state is entered by the first Fire or Tick, so an action can already use
// the instance, and a mind that was loaded does not enter it twice.
type Instance[T any] struct {
	Mind Mind // all that needs saving
	Dice Dice

	machine   *Machine[T]
	agent     T
	decisions []Decision
	waiting   []Facts // the events that actions have fired
	busy      bool
}

// New returns an instance in the start state. Two with the same dice have the same luck.
func (m *Machine[T]) New(agent T, dice Dice) *Instance[T] {
	return &Instance[T]{Mind: m.NewMind(1, dice), Dice: dice, machine: m, agent: agent}
}

// Fire tries at once the rules that ask for an event, and reports whether one fired. No
// time passes, and the other rules wait for Tick. The error is for an unknown event.
//
// An event that an action fires waits until the present transition or tick is over, so
// the result is false. If actions go on firing events at each other, Fire panics.
func (in *Instance[T]) Fire(event string) (fired bool, err error) {
	known := in.machine.vocabulary.Events
	i := problem.Find(event, known)
	switch {
	case i < 0:
		return false, errors.New(problem.Unknown("event", event, known))
	case in.busy:
		in.waiting = append(in.waiting, in.machine.events[i])
	default:
		in.run(func() { fired = in.handle(in.machine.events[i]) })
	}
	return fired, nil
}

// Tick lets one tick pass, of which a second has [TickRate]. A machine whose rules all
// ask for events needs none. It panics if an action calls it.
func (in *Instance[T]) Tick() {
	if in.busy {
		panic("fsm: an action cannot call Tick")
	}
	in.run(func() { in.decisions = in.machine.Tick(in.agent, &in.Mind, in.Dice, in.decisions[:0]) })
}

// run takes one step, and all the events that its actions fire.
func (in *Instance[T]) run(step func()) {
	if in.Mind.machine != in.machine.blank.machine {
		in.machine.claim(&in.Mind, in.Dice)
	}
	in.busy = true
	defer func() { in.busy, in.waiting = false, in.waiting[:0] }()
	if isNew := in.Mind.entries == 1 && in.Mind.Age == 0; isNew {
		in.machine.Enter(in.agent, in.Mind.State)
		in.handleWaiting()
	}
	step()
	in.handleWaiting()
}

func (in *Instance[T]) handleWaiting() {
	const mostEvents = 10_000
	for i := 0; i < len(in.waiting); i++ {
		if i == mostEvents {
			panic(fmt.Sprintf("fsm: the actions of %q have fired %d events in a row, and may never stop", in.machine.Name, mostEvents))
		}
		in.handle(in.waiting[i])
	}
	in.waiting = in.waiting[:0]
}

func (in *Instance[T]) handle(event Facts) (fired bool) {
	in.decisions = in.decisions[:0]
	fired = in.machine.stepOn(event, in.agent, &in.Mind, in.Dice, &in.decisions)
	in.machine.carryOut(in.agent, &in.Mind, in.decisions)
	return fired
}

// State returns the innermost state that it is in.
func (in *Instance[T]) State() *State { return &in.machine.States[in.Mind.State] }

// In reports whether it is in a state, or in one inside that. It panics if there is no such state.
func (in *Instance[T]) In(state string) bool {
	id, found := in.machine.Lookup(state)
	if !found {
		panic("fsm: " + problem.Unknown("state", state, names(in.machine.States, func(s State) string { return s.Name })))
	}
	return in.machine.Contains(id, in.Mind.State)
}

// Var is [Table.Var] for its mind.
func (in *Instance[T]) Var(name string) float64 { return in.machine.Var(&in.Mind, name) }

// SetVar is [Table.SetVar] for its mind.
func (in *Instance[T]) SetVar(name string, value float64) { in.machine.SetVar(&in.Mind, name, value) }
