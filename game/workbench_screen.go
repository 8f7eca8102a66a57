package game

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/workbench"
	"github.com/cudgel/cudgel/game/world"
)

// benchPage is what the pages that show a workbench have in common.
type benchPage struct {
	*shared
	bench *workbench.Workbench
}

func (b *benchPage) Tell(news string) { b.notices.tellAtLength(news) }
func (b *benchPage) Refuse(err error) { b.notices.refuse(err) }
func (b *benchPage) Help()            { b.screens.openDialog(helpScreen{b.shared, b.ui.DrawWorkbenchHelp}) }
func (b *benchPage) Redraw()          { b.redraw.request() }
func (b *benchPage) Calm() bool       { return b.progress.reducesMotion() }

func (b *benchPage) control(frame input.Frame, pointerTaken bool) {
	b.bench.Update(frame, pointerTaken)
}

func (b *benchPage) advance(frame input.Frame) { b.bench.Advance(frame) }

func (b *benchPage) draw(area paint.Rect, covered bool) ui.NoticeRoom {
	room := b.bench.Draw(area)
	return ui.NoticeRoom{Area: room, Taken: covered || b.bench.Kit.Busy()}
}

func (b *benchPage) describe() string { return b.bench.Describe() }

// workbenchScreen is the page on which the level's brains are edited. It is the [workbench.Game].
type workbenchScreen struct{ benchPage }

// openWorkbench opens the brain of whoever is inspected.
func (s *shared) openWorkbench() {
	if len(s.workshop.Roles()) == 0 {
		s.notices.tell("This level has no brain to edit.")
		return
	}
	s.notices.forget() // the workbench shows how the work stands
	w := &workbenchScreen{benchPage{shared: s}}
	w.bench = workbench.New(w, s.workshop, s.canvas, &s.devices)
	s.screens.push(w)
}

func (w *workbenchScreen) AdvanceRun(held input.Control) {
	w.runner.advance(held &^ w.devices.Ignored())
}

func (w *workbenchScreen) Session() *session.Session { return w.runner.session }
func (w *workbenchScreen) View() *render.View        { return &w.runner.view }
func (w *workbenchScreen) Restart()                  { w.runner.restart() }

func (w *workbenchScreen) Close() {
	w.screens.remove(w)
	w.devices.Ignore(input.Acts)
}

func (w *workbenchScreen) ControlRun(pressed input.Control) {
	w.runner.controlPace(pressed, world.Wait)
	w.runner.switchMode(pressed)
}

func (w *workbenchScreen) FrameMap(area, open paint.Rect, center geom.Vec) {
	w.runner.view.Camera.Frame(w.runner.level(), center, area, open, w.canvas.Scale, false)
}

func (w *workbenchScreen) DrawMap(area paint.Rect, marked world.Actor) {
	w.runner.draw(w.canvas, area, render.Marks{Inspected: marked, Rewinding: w.runner.session.Rewinding, Bare: true})
}

func (w *workbenchScreen) DrawVariables(area paint.Rect, table *fsm.Table, mind *fsm.Mind) float64 {
	w.ui.DrawVariables(area, table, mind)
	return w.ui.VariablesHeight(table, area.W)
}
