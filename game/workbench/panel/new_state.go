package panel

import (
	"strings"
	"unicode"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// usualStates are the states in which some actions are usually done, as the built-in brains have them.
var usualStates = map[string]fsm.State{
	"follow_route": {Name: "Walk"}, "face_waypoint": {Name: "Turn"}, "look_around": {Name: "Look"}, "face_spot": {Name: "Stare"},
	"pursue": {Name: "Chase", Alert: true}, "club": {Name: "Fight", Alert: true}, "shoot": {Name: "Shoot", Alert: true},
}

// AskForState asks what he does in a new state, in a list beside a rectangle, and names the state for that.
func AskForState(k *widget.Kit, anchor paint.Rect, s Subject, answer func(fsm.State)) {
	e := newEditor(k, s)
	k.Pick(anchor, *picker("What does he do in the new state?", func() []widget.Choice {
		lasting := func(word fsm.Word) bool { return !word.OnlyOnMiss }
		return e.actionChoices(lasting, fsm.Call{}, func(call fsm.Call) { answer(stateFor(call)) })
	}))
}

// stateFor makes, for example, a state RunToBell for "run_to: bell".
func stateFor(call fsm.Call) fsm.State {
	state, usual := usualStates[call.Action]
	state.Do = []fsm.Call{call}
	if usual {
		return state
	}
	for word := range strings.FieldsFuncSeq(call.Action+" "+call.Arg, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters := []rune(word)
		state.Name += strings.ToUpper(string(letters[0])) + string(letters[1:])
	}
	return state
}
