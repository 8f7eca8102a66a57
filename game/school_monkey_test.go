package game

import (
	"testing"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/workbench/graph"
)

// A monkey presses whatever he finds, and drags states about. What he leaves must be what a reload gives.
func TestAMonkeyLosesNothingInAnyLesson(t *testing.T) {
	keys := []input.Control{input.Confirm, input.Next, input.Down, input.Right, input.Delete, input.Undo, input.Pause, input.StepBack}
	windows := append([]paint.Rect{laptop}, phones...)
	for number := 1; number <= len(trial.Lessons()); number++ {
		l := newLearner(t, new(schoolHost), windows[number%len(windows)])
		random := newMonkey(&l.User, l.g, number+*monkeys, func() *graph.View { return l.Graph })
		for range 60 {
			if l.g.screens.lesson() == nil || l.screen == nil || school.Number(l.screen.lesson.Trial) != number || l.g.screens.covered() {
				l.g.openBuiltinLesson(number)
			}
			l.frame(input.Frame{})
			places, states := l.User.Kit.Places(), l.Graph.Table.States
			state := func() paint.Rect { return l.state(states[random.IntN(len(states))].Name) }
			switch random.IntN(4) {
			case 0:
				l.Press(keys[random.IntN(len(keys))])
			case 1:
				l.Drag(state().At(random.Float64(), 0.99), state().Center())
			default:
				at := places[random.IntN(len(places))].Box.Center()
				l.Drag(at, at)
			}
		}
		for i := 0; i < 40 && l.g.screens.lesson() == l.screen; i++ {
			random.act()
		}
		left, lesson := l.text(), l.screen.lesson.Trial
		l.g.leaveSchool()
		reloaded := newLearner(t, l.host, laptop)
		reloaded.g.openLesson(school.Request{Trial: lesson})
		if got := string(reloaded.g.screens.lesson().lesson.Text()); got != left {
			t.Errorf("lesson %d was left as\n%s\nand is now\n%s", number, left, got)
		}
	}
}
