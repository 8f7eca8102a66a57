package workbench

import (
	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

// Game is what a workbench needs of the level that is being played.
type Game interface {
	Shell
	Session() *session.Session
	Restart()

	// AdvanceRun lets a frame's time pass, with some controls held.
	AdvanceRun(held input.Control)

	// ControlRun acts on the keys that step, change the speed and choose a mode.
	ControlRun(pressed input.Control)

	// FrameMap aims the view's camera at a place. The soldiers' labels keep to the open
	// part of the area. DrawMap draws what the camera shows, and marks one soldier.
	FrameMap(area, open paint.Rect, center geom.Vec)
	DrawMap(area paint.Rect, marked world.Actor)
	View() *render.View

	// DrawVariables draws from the top of an area, and returns the height that it took.
	DrawVariables(area paint.Rect, table *fsm.Table, mind *fsm.Mind) float64
}

// levelBench is the workbench on the brains of the level that is being played.
type levelBench struct {
	*Workbench
	game     Game
	workshop *workshop.Workshop
	role     string
	own      *workshop.Brain // of that role
	preview  preview
}

// New opens the brain of the inspected soldier, or else the first of the level,
// which must have one.
func New(game Game, workshop *workshop.Workshop, canvas *paint.Canvas, devices *input.Devices) *Workbench {
	l := &levelBench{Workbench: newWorkbench(game, workshop, canvas, devices), game: game, workshop: workshop}
	l.variant = l
	l.preview = preview{game: game, bench: l.Workbench, pausesInDanger: true, wasPaused: game.Session().Paused}
	l.watch(game.Session().Inspected)
	return l.Workbench
}

func (l *levelBench) gone() bool                      { return len(l.workshop.Roles()) == 0 } // another level has been opened
func (l *levelBench) words(kind brain.Kind) fsm.Words { return l.world().Words(kind) }
func (l *levelBench) session() *session.Session       { return l.game.Session() }
func (l *levelBench) runsWhatIsShown() bool           { return l.own.Running() }
func (l *levelBench) steering() bool                  { return l.preview.steering }
func (l *levelBench) advance(frame input.Frame)       { l.game.AdvanceRun(l.preview.held(frame)) }
func (l *levelBench) describe() string                { return "Workbench: " + l.title() + "." }
func (l *levelBench) drawOver()                       {}

func (l *levelBench) control(frame input.Frame, pointerTaken bool) {
	l.preview.control(l, frame, pointerTaken)
}

func (l *levelBench) draw() {
	l.drawTitle()
	l.Kit.Group(gameGroup)
	if l.places.tabs.W > 0 {
		row := l.places.tabs.Inset(10, 2)
		l.Kit.Left(&row, l.tabButton(gameTab, "Game", "Game"), l.tabButton(editTab, "Editor", l.editorLabel()))
		l.Kit.Right(&row, l.preview.paceButtons()...)
	}
	l.preview.draw(l)
}

func (l *levelBench) warning() string {
	if l.own.Rewound() {
		return "The run is rewound to before an edit, so this is the older brain."
	}
	return ""
}

func (l *levelBench) close() {
	l.game.Session().Paused = l.preview.wasPaused
	l.game.Close()
}

func (l *levelBench) lay(window paint.Rect) places {
	p := l.layToolbar(&window)
	if p.roomy {
		l.layRoomy(&p, window)
	} else {
		l.laySmall(&p, window, 0.36)
	}
	return p
}
