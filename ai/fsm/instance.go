package fsm

import (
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
	// These two are all that needs saving, between calls.
	Mind Mind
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
	in.checkMind()
	fact, err := in.machine.event(event)
	if err != nil {
		return false, err
	}
	if in.busy {
		in.waiting = append(in.waiting, fact)
		return false, nil
	}
	defer in.end()
	in.begin()
	fired = in.handle(fact)
	in.handleWaiting()
	return fired, nil
}

// Tick lets one tick pass, of which a second has [TickRate]. A machine whose rules all
// ask for events needs none. It panics if an action calls it.
func (in *Instance[T]) Tick() {
	if in.busy {
		panic("fsm: an action cannot call Tick")
	}
	in.checkMind()
	defer in.end()
	in.begin()
	in.decisions = in.machine.Tick(in.agent, &in.Mind, in.Dice, in.decisions[:0])
	in.handleWaiting()
}

func (in *Instance[T]) checkMind() {
	if in.machine == nil {
		panic("fsm: an Instance must come from Machine.New, even if it is then loaded")
	}
	if in.Mind.machine != in.machine.blank.machine {
		in.machine.claim(&in.Mind, in.Dice)
	}
}

func (in *Instance[T]) begin() {
	in.busy = true
	if isNew := in.Mind.entries == 1 && in.Mind.Age == 0; isNew {
		in.machine.Enter(in.agent, in.Mind.State)
		in.handleWaiting()
	}
}

// end leaves the instance fit for use, even after an action's panic.
func (in *Instance[T]) end() { in.busy, in.waiting = false, nil }

func (in *Instance[T]) handleWaiting() {
	const mostEvents = 10_000
	for handled := 0; len(in.waiting) > 0; handled++ {
		if handled == mostEvents {
			panic(fmt.Sprintf("fsm: the actions of %q have fired %d events in a row, and may never stop", in.machine.Name, mostEvents))
		}
		event := in.waiting[0]
		in.waiting = in.waiting[1:]
		in.handle(event)
	}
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
