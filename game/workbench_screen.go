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

// workbenchScreen is the page on which a brain is edited. It is the [workbench.Game].
type workbenchScreen struct {
	*shared
	bench *workbench.Workbench
}

// openWorkbench opens the brain of whoever is inspected.
func (s *shared) openWorkbench() {
	if len(s.workshop.Roles()) == 0 {
		s.notices.tell("This level has no brain to edit.")
		return
	}
	s.notices.forget() // the workbench shows how the work stands
	w := &workbenchScreen{shared: s}
	w.bench = workbench.New(w, s.workshop, s.canvas, &s.devices)
	s.screens.push(w)
}

func (w *workbenchScreen) control(frame input.Frame, pointerTaken bool) {
	w.bench.Update(frame, pointerTaken)
}

func (w *workbenchScreen) advance(frame input.Frame) {
	w.runner.advance(w.bench.Held(frame) &^ w.devices.Ignored())
}

func (w *workbenchScreen) draw(area paint.Rect, covered bool) ui.NoticeRoom {
	room := w.bench.Draw(area)
	return ui.NoticeRoom{Area: room, Taken: covered || w.bench.Kit.Busy()}
}

func (w *workbenchScreen) describe() string { return w.bench.Describe() }

func (w *workbenchScreen) Session() *session.Session { return w.runner.session }
func (w *workbenchScreen) View() *render.View        { return &w.runner.view }
func (w *workbenchScreen) Restart()                  { w.runner.restart() }
func (w *workbenchScreen) Tell(news string)          { w.notices.tellAtLength(news) }
func (w *workbenchScreen) Refuse(err error)          { w.notices.refuse(err) }
func (w *workbenchScreen) Help()                     { w.openHelp() }
func (w *workbenchScreen) Redraw()                   { w.redraw.request() }

func (w *workbenchScreen) Close() {
	w.screens.remove(w)
	w.devices.Ignore(input.Acts)
}

func (w *workbenchScreen) ControlRun(pressed input.Control) {
	w.runner.controlPace(pressed, world.Wait)
	w.runner.switchMode(pressed)
}

func (w *workbenchScreen) FrameMap(area paint.Rect, center geom.Vec) {
	w.runner.view.Camera.Frame(w.runner.level(), center, area, area, w.canvas.Scale, false)
}

func (w *workbenchScreen) DrawMap(area paint.Rect, marked world.Actor) {
	w.runner.draw(w.canvas, area, render.Marks{Inspected: marked, Rewinding: w.runner.session.Rewinding, Bare: true})
}

func (w *workbenchScreen) DrawVariables(area paint.Rect, table *fsm.Table, mind *fsm.Mind) float64 {
	w.ui.DrawVariables(area, table, mind)
	return w.ui.VariablesHeight(table, area.W)
}
