package school

import (
	"maps"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/workshop"
)

// These methods are the lesson's brain, as the workbench edits it. They mean what those of [workshop.Brain] do.

// Text returns the brain's text.
func (l *Lesson) Text() []byte { return []byte(l.present.Text) }

// Document returns the last text that could be parsed, and whether that is the present one.
func (l *Lesson) Document() (document *brain.Document, present bool) {
	return l.parsed, l.parsed == l.present.document
}

// Problems returns the text's errors and warnings, and where it breaks the lesson's limits.
func (l *Lesson) Problems() problem.List { return slices.Clone(l.present.problems) }

// Running reports whether the text can be tested. If not, an older one runs on.
func (l *Lesson) Running() bool { return l.present.candidate != nil }

// Revision grows with every change to the brain.
func (l *Lesson) Revision() int { return l.revision }

// NewGesture returns a gesture that has not been used.
func (l *Lesson) NewGesture() workshop.Gesture {
	l.gestures++
	return l.gestures
}

// Set changes the text.
func (l *Lesson) Set(text []byte, gesture workshop.Gesture) {
	next := l.present.Brain
	next.Text = string(text)
	l.push(next, gesture)
}

// Replace takes another brain. It can be undone.
func (l *Lesson) Replace(b save.Brain) { l.push(b, 0) }

// StartAgain goes back to the brain that the lesson begins with. It can be undone.
func (l *Lesson) StartAgain() {
	l.Replace(l.first.Brain)
	l.reached = Begun // so that the next pass is a win again
}

// Changed reports whether the brain is other than the one that the lesson begins with.
func (l *Lesson) Changed() bool { return !l.present.Equal(l.first.Brain) }

// CanUndo reports whether there is an earlier text.
func (l *Lesson) CanUndo() bool { return l.history.CanMove(-1) }

// CanRedo reports whether a text has been undone.
func (l *Lesson) CanRedo() bool { return l.history.CanMove(1) }

// Undo goes back one step, if it can.
func (l *Lesson) Undo() { l.move(-1) }

// Redo takes back an Undo, if it can.
func (l *Lesson) Redo() { l.move(1) }

func (l *Lesson) move(steps int) {
	moved := l.history.Move(steps)
	if moved {
		l.edited()
	}
}

func (l *Lesson) push(b save.Brain, gesture workshop.Gesture) {
	if !b.Equal(l.present.Brain) {
		l.history.Push(b, gesture)
		l.edited()
	}
}

func (l *Lesson) edited() {
	l.read()
	l.record.due, l.unchanged = true, 0
}

func (l *Lesson) read() {
	l.present = read(l.Trial, l.history.Present())
	if l.present.document.Err() == nil || l.parsed == nil {
		l.parsed = l.present.document
	}
	l.revision++
}

// FileName returns a name under which to hand the brain in.
func (l *Lesson) FileName() string { return workshop.StemOf(l.Trial.Ref) + "-brain.yaml" }

// Parents returns the files that must be handed in with the brain, since it extends them.
func (l *Lesson) Parents() []string { return slices.Sorted(maps.Keys(l.present.Parents)) }
