package workbench

import (
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// followRuns turns the views to the runs, which are new whenever a case starts again.
func (l *lessonBench) followRuns() {
	const leastTile = 13 // points. Smaller people cannot be followed
	v := &l.lesson.Viewing
	if l.viewed == v.Runs[0] {
		return
	}
	l.viewed = v.Runs[0]
	l.Workbench.words = l.lesson.Words() // the signals are those of the brains that run
	for i, s := range v.Runs {
		if i == len(l.views) {
			l.views = append(l.views, &render.View{Camera: render.Camera{LeastTile: leastTile}})
		}
		view := l.views[i]
		s.OnJump = func() { view.Show(s.World()) }
		s.OnTick = func(events []world.Event) {
			view.Note(events)
			if s == v.Session() {
				l.school.Hear(s.World(), events)
			}
		}
		view.Show(s.World())
	}
}

// pointAtMap turns to the run that is pressed, and to the soldier if he has the brain under test.
func (l *lessonBench) pointAtMap(at geom.Vec) {
	const fingertip = 18 // points
	for i, area := range l.maps {
		if !area.Contains(at) {
			continue
		}
		l.lesson.Viewing.Shown = i
		camera := &l.views[i].Camera
		if who, ok := l.session().SoldierAt(camera.OnMap(at), fingertip/camera.Tile()); ok && l.isTested(who) {
			l.who = who
		}
		l.Graph.Selected = brain.Subject{} // so that the panel gives his reasons
	}
}

func (l *lessonBench) step(ticks int32) {
	clock := l.lesson.Viewing.Clock()
	if ticks > 0 {
		clock.Step(world.Wait)
	} else {
		clock.Seek(clock.World().Tick + ticks)
	}
}

func (l *lessonBench) drawViewing() {
	l.maps = nil
	if l.places.game.W == 0 {
		return
	}
	l.followRuns()
	ground := paint.Panel
	if l.places.roomy && !l.largeMap {
		ground = graph.Backdrop
	}
	l.canvas.Fill(l.places.game, ground)
	rest := l.places.game.Inset(10, 0)
	rest.Bottom(4)
	if l.largeMap {
		rest.Top(8)
	}
	l.drawPace(&rest)
	const gap = 8
	runs := l.lesson.Viewing.Runs
	width, height := l.world().Level.Ground.Size()
	tile := func(w, h float64) float64 { return min(w/float64(width), h/float64(height)) }
	stacked := tile(rest.W, rest.H/2) > tile(rest.W/2, rest.H)
	for i := range runs {
		area := rest
		switch {
		case i == len(runs)-1:
		case stacked:
			area = rest.Top((rest.H - gap) / 2)
			rest.Top(gap)
		default:
			area = rest.Left((rest.W - gap) / 2)
			rest.Left(gap)
		}
		l.maps = append(l.maps, area)
		l.drawRun(i, area, ground)
	}
}

func (l *lessonBench) drawRun(i int, area paint.Rect, ground paint.Color) {
	c, v, view := l.canvas, &l.lesson.Viewing, l.views[i]
	s := v.Runs[i]
	now := s.World()
	followed := now.Player.Pos
	if l.who >= 0 {
		followed = now.Squad.Guard(int(l.who)).Pos
	}
	open := area // the soldiers' labels keep to it
	nameRow := open.Top(26)
	values := l.layValues(now, &open)
	view.Camera.Frame(now.Level, followed, area, open, c.Scale, false)
	l.school.DrawView(view, render.Marks{Inspected: l.who, Rewinding: v.Clock().Rewinding, Bare: true, ShowsArea: v.Expects})
	l.canvas.Within(area, func() { l.drawWatched(now, &view.Camera, values) })
	rim, label := paint.Rule, l.lesson.Trial.Cases[v.Case].Name
	if len(v.Runs) > 1 {
		label = [...]string{fsm.Deterministic: "Deterministic", fsm.Randomized: fmt.Sprint("Randomized, seed ", v.Seed())}[now.Mode()]
		if i == v.Shown {
			rim = paint.Muted
		}
	}
	c.Shape(area.Inset(-4, -4), 13, paint.Outline(4.5), ground) // rounds the corners
	c.Shape(area, 9, paint.Outline(1.5), rim)
	if outcome := school.Outcome(s); outcome != "" { // in the name's row, since anywhere else it could cover somebody
		label = outcome + " at " + ui.Clock(now.Ended) + "  ·  " + label
	}
	l.drawPill(label, nameRow.Shift(0, 1), paint.Ink) // not green: the case may want more than a catch
	drawMarker(c, &view.Camera, area, open, now.Player.Pos, "Thief", paint.Gold)
}

func (l *lessonBench) drawPill(text string, row paint.Rect, ink paint.Color) {
	style := paint.Style{Size: 12, Bold: true, Color: ink}
	r := paint.Around(row.Center(), min(l.canvas.Width(text, style)+20, row.W-8), 20)
	l.canvas.Round(r, 10, paint.Panel.Fade(0.88))
	l.canvas.Text(text, r.Inset(4, 0), paint.Center, style)
}

// drawPace draws the buttons that play the case, and takes their rows off the bottom of an area.
func (l *lessonBench) drawPace(area *paint.Rect) {
	const leastTrack = 130
	k, v := l.Kit, &l.lesson.Viewing
	play := widget.Button{Label: "Pause", Name: "Play", Press: v.TogglePause}
	if v.IsOver() {
		play.Label, play.Look = "Again", widget.Lit
	} else if v.Clock().Paused {
		play.Label, play.Look = " Play ", widget.Lit
	}
	left := []widget.Control{
		play,
		widget.Button{Label: "‹", Name: "Step back", Press: func() { l.step(-1) }},
		widget.Button{Label: "›", Name: "Step", Press: func() { l.step(1) }},
	}
	right := []widget.Control{widget.Button{Label: fmt.Sprintf("×%g", v.Clock().Speed()), Name: "Speed", Press: l.nextSpeed}}
	if l.lesson.Trial.Compare || l.world().Mode() == fsm.Randomized {
		right = append(right, widget.Button{Label: "Roll", Name: "Roll again", Press: v.Roll})
	}
	if l.lesson.Trial.Compare && l.places.roomy && !l.largeMap && !l.text.shown {
		right = append(right, widget.Toggle{Label: "Why", On: l.reasons, Set: func(on bool) { l.reasons, l.Graph.Selected = on, brain.Subject{} }})
	}
	if !l.text.shown {
		size := "Big map"
		if l.largeMap {
			size = "Small map"
		}
		right = append(right, widget.Button{Label: size, Name: "Big map", Look: widget.Faint, Press: func() { l.largeMap = !l.largeMap }})
	}
	row := area.Bottom(k.RowHeight())
	k.Left(&row, left...)
	k.Right(&row, right...)
	if row.W < leastTrack {
		row = area.Bottom(26)
	}
	l.drawTimeline(row)
}

func (l *lessonBench) nextSpeed() {
	const fastest = 4
	clock := l.lesson.Viewing.Clock()
	if clock.Speed() >= fastest {
		clock.ChangeSpeed(-int(math.Log2(clock.Speed())))
	} else {
		clock.ChangeSpeed(1)
	}
}

// drawTimeline draws a slider of the run's time, with a sign at the moment at which the case fails.
func (l *lessonBench) drawTimeline(row paint.Rect) {
	const keyTicks = fsm.TickRate / 4 // for a press of Left or Right
	v := &l.lesson.Viewing
	clock := v.Clock()
	l.canvas.Text(ui.Clock(clock.World().Tick), row.Right(44), paint.Right, widget.Small)
	length := float64(max(clock.Run.Len(), 1))
	limits := widget.Range{Max: length, Step: 1}
	if _, _, byKeys := l.Kit.Cursor(); byKeys {
		limits.Step = keyTicks
	}
	widget.Slider{Name: "time", Value: float64(clock.World().Tick), Range: limits, Set: func(tick float64, _ bool) { clock.Seek(int32(tick)) }}.Draw(l.Kit, row)
	if tick, failed := v.Moment(); failed {
		at := row.Inset(8, 0).At(min(float64(tick)/length, 1), 0.5)
		l.canvas.Pointer(at.Sub(geom.V(0, 5)), geom.V(0, 1), 8, paint.Heart)
	}
}
