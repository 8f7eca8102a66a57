package workbench

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/workbench/panel"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

// editor is the panel of what is selected.
type editor struct {
	panel  panel.Panel
	hidden bool

	// The graph owns the selection. The panel may change its copy, which then differs from the one that it was given.
	selection, given panel.Selection

	slider  string // the drag that made the last edit
	gesture workshop.Gesture
}

// subject returns the brain as the panel needs it.
func (w *Workbench) subject() panel.Subject {
	e := &w.editor
	e.given = panel.SelectionOf(w.shown.Doc, w.Graph.Selected)
	e.selection = e.given
	s := panel.Subject{Document: w.shown.Doc, Table: w.shown.Table, Problems: w.brain.Problems(), Selection: &e.selection, Apply: w.apply, Limits: w.limits}
	if w.Graph.Locked {
		s.Document, _ = w.brain.Document()
		s.Table = nil
		return s
	}
	s.Words = w.words
	if live := w.live(); live.Mind != nil {
		s.Who, s.Verdicts = w.whereHeIs(), live.Verdicts
		s.Ask = func(terms ...string) []fsm.Answer { return w.world().Ask(w.who, terms...) }
	} else if w.who != world.ThePlayer && w.world().Squad.Guard(int(w.who)).Dead {
		s.Who = w.world().Name(w.who) + " is down"
	}
	return s
}

// takeSelection selects in the graph what the panel has selected.
func (w *Workbench) takeSelection() {
	e := &w.editor
	if e.selection == e.given || w.Graph.Locked {
		return
	}
	e.given = e.selection
	s, found := brain.Subject{Kind: e.selection.Kind, Index: e.selection.Rule}, true
	switch s.Kind {
	case brain.StateSubject:
		var state fsm.StateID
		state, found = w.shown.Table.Lookup(e.selection.Name)
		s.Index = int(state)
	case brain.VarSubject:
		s.Index, found = w.shown.Table.LookupVar(e.selection.Name)
	}
	if !found {
		s = brain.Subject{}
	}
	w.Graph.Select(s)
}

func (w *Workbench) apply(doc *brain.Document, err error, slider string) {
	if err == nil && w.rearranges(w.shown.Doc, doc) {
		doc, err = doc.ClearLayout()
	}
	if err != nil {
		w.shell.Refuse(err)
		return
	}
	if e := &w.editor; slider == "" || slider != e.slider {
		e.slider, e.gesture = slider, w.store.NewGesture()
	}
	w.brain.Set(doc.Text(), w.editor.gesture)
	w.catchUp() // first, since its own edit is no reason to close a list
	w.follow()
}

// rearranges reports whether a change is one after which the graph is arranged afresh. A lesson does
// that when a state enters or leaves a box, and the box would cover states that are not in it.
func (w *Workbench) rearranges(old, next *brain.Document) bool {
	if w.limits == nil || old == nil || old == next {
		return false
	}
	moved := slices.ContainsFunc(old.File().States, func(was fsm.State) bool {
		now, stays := next.State(was.Name)
		return stays && !strings.EqualFold(now.Parent, was.Parent)
	})
	if !moved {
		return false
	}
	table := world.Sketch(next.File(), w.world().Level)
	return table != nil && w.Graph.IsCrowded(graph.Brain{Doc: next, Table: table})
}

func (w *Workbench) drawEditor() {
	if area := w.places.editor; area.W > 0 {
		if w.places.roomy && w.places.graph.W > 0 {
			w.canvas.Fill(area, graph.Backdrop)
			area = area.Inset(6, 0)
		}
		area.Bottom(6)
		w.editor.panel.Draw(w.Kit, area.Inset(6, 0), w.subject())
	}
}

// showEditor brings the panel into sight.
func (w *Workbench) showEditor() {
	w.text.show(false)
	w.editor.hidden, w.tab = false, editTab
}

func (w *Workbench) focusEditor() {
	w.showEditor()
	w.Kit.MoveCursor(panel.Group, "")
}

func (w *Workbench) addVariable() {
	w.showEditor()
	panel.AskForVariable(w.Kit, w.subject())
}

func (w *Workbench) askForState(beside paint.Rect, answer func(fsm.State)) {
	panel.AskForState(w.Kit, beside, w.subject(), answer)
}

// owner takes the graph's gestures.
type owner struct{ *Workbench }

func (o owner) Edit(doc *brain.Document, err error) bool {
	o.apply(doc, err, "")
	return err == nil
}

func (o owner) AskForRule(doc *brain.Document, from, to string, beside paint.Rect) {
	s := o.subject()
	s.Document = doc
	panel.AskForRule(o.Kit, beside, s, from, to)
}
