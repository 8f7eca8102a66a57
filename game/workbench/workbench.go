// Package workbench is the screen on which a brain is built: its graph, its text,
// a panel for what is selected, and the game running beside them.
//
// It keeps no copy of the brain. Every edit goes to the workshop as a new text,
// and whatever the workshop then has is shown.
package workbench

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/textedit"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

// Game is what a workbench needs of the game round it.
type Game interface {
	Session() *session.Session
	Restart()

	// ControlRun acts on the keys that step, change the speed and choose a mode.
	ControlRun(pressed input.Control)

	// FrameMap aims the view's camera at a place. DrawMap draws what it shows, and marks one soldier.
	FrameMap(area paint.Rect, center geom.Vec)
	DrawMap(area paint.Rect, marked world.Actor)
	View() *render.View

	// DrawVariables draws from the top of an area, and returns the height that it took.
	DrawVariables(area paint.Rect, table *fsm.Table, mind *fsm.Mind) float64

	Tell(news string)
	Refuse(error)
	Help()
	Redraw()
	Close()
}

// The groups of controls, in the order in which Tab visits them.
const (
	graphGroup = "graph"
	textGroup  = "text"
	toolsGroup = "tools"
	gameGroup  = "game"
	viewGroup  = "view"
)

// Workbench is the screen, from when it opens until it closes.
type Workbench struct {
	Kit   *widget.Kit
	Graph *graph.View

	game    Game
	shop    *workshop.Workshop
	canvas  *paint.Canvas
	devices *input.Devices

	role  string
	brain *workshop.Brain
	shown graph.Brain // the last that could be drawn
	words fsm.Words   // that it can use
	seen  int         // the workshop's revision when that was made

	editor  editor
	text    textView
	preview preview
	places  places
	tab     tab
}

// New opens the brain of the inspected soldier, or else the first of the level,
// which must have one.
func New(game Game, shop *workshop.Workshop, canvas *paint.Canvas, devices *input.Devices) *Workbench {
	w := &Workbench{Kit: widget.New(canvas, devices), game: game, shop: shop, canvas: canvas, devices: devices}
	w.text.area = textedit.NewArea(devices)
	w.preview = preview{game: game, who: world.ThePlayer, wary: true, wasPaused: game.Session().Paused}
	w.watch(game.Session().Inspected)
	w.Kit.MoveCursor(graphGroup, "")
	devices.Edit()
	return w
}

// Describe says what is shown, for those who cannot see it.
func (w *Workbench) Describe() string {
	words := fmt.Sprintf("Workbench: %s. %s.", w.title(), w.summary())
	switch s := w.Graph.Selected; s.Kind {
	case brain.StateSubject:
		words += " State " + w.shown.Table.States[s.Index].Name + " is selected."
	case brain.RuleSubject:
		rule := &w.shown.Table.Rules[s.Index]
		words += fmt.Sprintf(" Rule %d is selected: %s.", rule.Order, rule.Caption())
	}
	if live := w.live(); live.Mind != nil {
		words += fmt.Sprintf(" %s is in %s.", w.world().Name(w.preview.who), live.Table.NameOf(live.Mind.State))
	}
	return words
}

func (w *Workbench) world() *world.World { return w.game.Session().World() }

// Close goes back to the game.
func (w *Workbench) Close() {
	w.game.Session().Paused = w.preview.wasPaused
	w.game.Close()
}
