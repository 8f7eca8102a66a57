// Package workbench is the screen on which a brain is built: its graph, its text,
// a panel for what is selected, and the game running beside them.
//
// It has two variants: on the brains of the level that is being played, and in a lesson.
// It keeps no copy of the brain. Every edit goes to the workshop or the lesson as a
// new text, and whatever that then has is shown.
package workbench

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/textedit"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

// Shell is what any workbench needs of the program round it.
type Shell interface {
	Tell(news string)
	Refuse(error)
	Help()
	Redraw()
	Close()

	// Calm reports whether the player wants reduced motion.
	Calm() bool
}

// Brain is the text that is edited. Its methods are those of [workshop.Brain].
type Brain interface {
	Text() []byte
	Document() (document *brain.Document, present bool)
	Problems() problem.List
	Running() bool
	Set(text []byte, gesture workshop.Gesture)
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

// A brainStore holds the brains: it is the workshop or a lesson.
type brainStore interface {
	Revision() int
	NewGesture() workshop.Gesture
}

// A variant is all that differs between the workbench of a level and that of a lesson.
type variant interface {
	gone() bool    // there is no brain to edit any more
	follow() Brain // returns the brain to edit, and sets whose mind is shown
	words(brain.Kind) fsm.Words

	session() *session.Session
	runsWhatIsShown() bool
	control(frame input.Frame, pointerTaken bool)
	steering() bool // the map has the keys
	advance(input.Frame)

	lay(window paint.Rect) places
	draw()     // the toolbar, the map, and whatever else it has
	drawOver() // what lies over all the parts
	warning() string
	describe() string

	save()
	close()
}

// The groups of controls, in the order in which Tab visits them.
const (
	graphGroup  = "graph"
	textGroup   = "text"
	toolsGroup  = "tools"
	gameGroup   = "game"
	lessonGroup = "lesson"
	bannerGroup = "banner"
	viewGroup   = "view"
)

// Workbench is the screen, from when it opens until it closes.
type Workbench struct {
	Kit   *widget.Kit
	Graph *graph.View

	variant variant
	shell   Shell
	store   brainStore
	limits  *trial.Limits // nil outside a lesson
	canvas  *paint.Canvas
	devices *input.Devices

	brain Brain
	who   world.Actor // whose mind the graph shows; the player if nobody has the brain
	shown graph.Brain // the last that could be drawn
	words fsm.Words   // that it can use
	seen  int         // the store's revision when that was made

	editor editor
	text   textView
	places places
	tab    tab
}

func newWorkbench(shell Shell, store brainStore, canvas *paint.Canvas, devices *input.Devices) *Workbench {
	w := &Workbench{Kit: widget.New(canvas, devices), shell: shell, store: store, canvas: canvas, devices: devices, who: world.ThePlayer}
	w.text.area = textedit.NewArea(devices)
	w.Kit.MoveCursor(graphGroup, "")
	devices.Edit()
	return w
}

// Describe says what is shown, for those who cannot see it.
func (w *Workbench) Describe() string {
	words := fmt.Sprintf("%s %s.", w.variant.describe(), w.summary())
	switch s := w.Graph.Selected; s.Kind {
	case brain.StateSubject:
		words += " State " + w.shown.Table.States[s.Index].Name + " is selected."
	case brain.RuleSubject:
		rule := &w.shown.Table.Rules[s.Index]
		words += fmt.Sprintf(" Rule %d is selected: %s.", rule.Order, rule.Caption())
	}
	if where := w.whereHeIs(); where != "" {
		words += " " + where + "."
	}
	return words
}

// whereHeIs says whose mind is shown and which state that is in, or else nothing.
func (w *Workbench) whereHeIs() string {
	now := w.world()
	if w.who == world.ThePlayer || now.State(w.who) == nil {
		return ""
	}
	return session.Name(now, w.who) + " is in " + now.State(w.who).Name
}

func (w *Workbench) world() *world.World { return w.variant.session().World() }

func (w *Workbench) allows(f trial.Feature) bool { return w.limits == nil || w.limits.Has(f) }

func (w *Workbench) report(news string, err error) {
	if err != nil {
		w.shell.Refuse(err)
	} else {
		w.shell.Tell(news)
	}
}
