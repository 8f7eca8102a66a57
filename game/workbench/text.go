package workbench

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/textedit"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workshop"
)

// textView is the brain's YAML. It and the graph follow each other's selection.
type textView struct {
	area  *textedit.Area
	shown bool

	burst   int // of typing, as the area counts them
	gesture workshop.Gesture
	caret   int    // its line, when it was last followed
	lines   [2]int // that were last revealed
	waiting int    // frames until the graph follows what was typed
}

// To lay out a large brain takes several frames, so its graph waits for a pause in the typing.
const (
	largeBrain  = 30 // rules
	pauseFrames = 30
)

func (t *textView) show(shown bool) {
	t.shown, t.lines = shown, [2]int{-1, -1}
	t.area.Blur()
}

func (t *textView) update(w *Workbench, frame input.Frame) {
	if !t.shown {
		return
	}
	change, changed := t.area.Update(frame, string(w.brain.Text()))
	if !changed {
		return
	}
	if change.Gesture != t.burst {
		t.burst, t.gesture = change.Gesture, w.store.NewGesture()
	}
	w.brain.Set([]byte(change.Text), t.gesture)
	t.caret = 0 // its line may now mean something else
	if w.countRules() >= largeBrain {
		t.waiting = pauseFrames
	}
}

// countDown ends the wait after a pause, or at a press, which may edit the graph.
func (t *textView) countDown(frame input.Frame) {
	t.waiting = max(t.waiting-1, 0)
	if frame.Pointer.Pressed {
		t.waiting = 0
	}
}

func (t *textView) graphWaits() bool { return t.waiting > 0 && t.area.Focused() }

// follow selects what the caret is in while one types, and else shows the lines of what is selected.
func (t *textView) follow(w *Workbench) {
	if !t.shown || w.Graph.Locked || t.graphWaits() {
		return
	}
	if !t.area.Focused() {
		first, last, _ := w.shown.Doc.Lines(w.Graph.Selected)
		t.reveal(first, last)
		t.caret = 0
	} else if line := t.area.CaretLine(); line != t.caret {
		t.caret = line
		t.reveal(0, 0)
		w.Graph.Select(subjectAt(w.shown.Doc, line))
	}
}

func (t *textView) reveal(first, last int) {
	if lines := [2]int{first, last}; lines != t.lines {
		t.lines = lines
		t.area.Reveal(first, last)
	}
}

// subjectAt returns the smallest part of a brain that is written on a line.
func subjectAt(doc *brain.Document, line int) (found brain.Subject) {
	file, fewest := doc.File(), 0
	try := func(kind brain.SubjectKind, count int) {
		for i := range count {
			subject := brain.Subject{Kind: kind, Index: i}
			first, last, ok := doc.Lines(subject)
			if ok && first <= line && line <= last && (found.Kind == brain.WholeBrain || last-first < fewest) {
				found, fewest = subject, last-first
			}
		}
	}
	try(brain.StateSubject, len(file.States))
	try(brain.RuleSubject, len(file.Rules))
	try(brain.VarSubject, len(file.Vars))
	return found
}

func (t *textView) draw(w *Workbench) {
	box := w.places.text
	if box.W == 0 {
		return
	}
	doc, _ := w.brain.Document()
	own := slices.DeleteFunc(w.brain.Problems(), func(p problem.Problem) bool { return p.File != doc.Name() })
	t.area.Draw(w.canvas, box, string(w.brain.Text()), own)
	w.Kit.Group(textGroup)
	w.Kit.Stop(box.Inset(6, 6), widget.Stop{Name: textGroup, Press: t.area.Focus})
}
