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

	// FrameMap aims the view's camera at a place. DrawMap draws what it shows, and marks one soldier.
	FrameMap(area paint.Rect, center geom.Vec)
	DrawMap(area paint.Rect, marked world.Actor)
	View() *render.View

	// DrawVariables draws from the top of an area, and returns the height that it took.
	DrawVariables(area paint.Rect, table *fsm.Table, mind *fsm.Mind) float64
}

// levelUse is the workbench on the brains of the level that is being played.
type levelUse struct {
	*Workbench
	game    Game
	shop    *workshop.Workshop
	role    string
	own     *workshop.Brain // of that role
	preview preview
}

// New opens the brain of the inspected soldier, or else the first of the level,
// which must have one.
func New(game Game, shop *workshop.Workshop, canvas *paint.Canvas, devices *input.Devices) *Workbench {
	l := &levelUse{Workbench: newWorkbench(game, shop, canvas, devices), game: game, shop: shop}
	l.use = l
	l.preview = preview{game: game, bench: l.Workbench, wary: true, wasPaused: game.Session().Paused}
	l.watch(game.Session().Inspected)
	return l.Workbench
}

func (l *levelUse) gone() bool                      { return len(l.shop.Roles()) == 0 } // another level has been opened
func (l *levelUse) words(kind brain.Kind) fsm.Words { return l.world().Words(kind) }
func (l *levelUse) session() *session.Session       { return l.game.Session() }
func (l *levelUse) runsWhatIsShown() bool           { return l.own.Running() }
func (l *levelUse) steering() bool                  { return l.preview.steering }
func (l *levelUse) advance(frame input.Frame)       { l.game.AdvanceRun(l.preview.held(frame)) }
func (l *levelUse) describe() string                { return "Workbench: " + l.title() + "." }
func (l *levelUse) drawOver()                       {}

func (l *levelUse) control(frame input.Frame, pointerTaken bool) {
	l.preview.control(l, frame, pointerTaken)
}

func (l *levelUse) draw() {
	l.drawTitle()
	l.Kit.Group(gameGroup)
	if l.places.tabs.W > 0 {
		row := l.places.tabs.Inset(10, 2)
		l.Kit.Left(&row, l.tabButton(gameTab, "Game", "Game"), l.tabButton(editTab, "Editor", l.editorLabel()))
		l.Kit.Right(&row, l.preview.paceButtons()...)
	}
	l.preview.draw(l)
}

func (l *levelUse) warning() string {
	if l.own.Rewound() {
		return "The run is rewound to before an edit, so this is the older brain."
	}
	return ""
}

func (l *levelUse) close() {
	l.game.Session().Paused = l.preview.wasPaused
	l.game.Close()
}
